"""Named steps carried out, rightly or with a mistake: the trace, the working, the diagnosis."""
