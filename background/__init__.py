"""Shipped data: the starter index, the spaCy pipeline, the lexicon and the key rule."""
