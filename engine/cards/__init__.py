"""The catalogue, its rulesets and names, and the loading of them into the core."""
