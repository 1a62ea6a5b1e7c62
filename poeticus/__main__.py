"""`python -m poeticus`."""

from poeticus.cli import main

if __name__ == "__main__":
    main()
