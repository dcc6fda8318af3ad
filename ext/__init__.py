"""The compiled state core. Private: ``stockfinch.engine`` is its Python face."""
