"""Getting text in: downloads, articles and Gutenberg books."""
