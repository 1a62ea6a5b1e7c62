"""The background index: counting, its SQLite format, building and reading."""
