"""Powers as programs: their notation, its verbs, and the compiler that checks them."""
