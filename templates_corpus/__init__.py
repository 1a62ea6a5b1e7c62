"""Shipped verse: the house corpus and the catalogue of Gutenberg poets."""
