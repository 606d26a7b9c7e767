"""A table of rows, as people save one, to columns of numbers and categories."""
