"""Finding the word pairs that are new in an article, and the Inspiration drawn from them."""
