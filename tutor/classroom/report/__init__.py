"""A class's results, from what its students have handed in."""
