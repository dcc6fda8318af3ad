"""The checks of ``stockfinch check-engine``."""
