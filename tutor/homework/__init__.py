"""A learner's own problem: a formula to solve, or a table to grow a tree from."""
