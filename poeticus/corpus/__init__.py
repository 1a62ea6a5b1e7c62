"""Verse corpora, and the templates and styles made from them."""
