"""Scripts that rebuild the shipped data and measure the product; run with `python -m`."""
