"""The release. A poem records it, since the same seed may give another poem in another."""

VERSION = "0.1.0"
