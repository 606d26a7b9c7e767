"""A template and a seed to a question, and a typed line to a verdict."""
