"""English: sentences, word keys, tagging, inflection and unfit words."""
