"""A match between a UWI engine and wingspan-rl's release net, refereed by wingspan-rl.

It runs in wingspan-rl's environment and never imports Stockfinch. benchmarks/README.md has more.
"""
