"""Turning poems and associations into text and JSON."""
