"""A template and a seed to a fair question, with its parts, hints and options."""
