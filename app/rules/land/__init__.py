"""New land: boards that the deal generates (9). `generator.py` is the way in.

Any change here that alters a board raises `RULES_VERSION`.
"""
