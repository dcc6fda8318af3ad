"""Teaching from the search's simulations. Nothing in this folder is part of the public API."""
