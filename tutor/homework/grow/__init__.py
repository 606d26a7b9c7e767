"""A learner's own table: its tree, the working that grows it, and a quiz on that."""
