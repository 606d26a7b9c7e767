"""A formula as a learner types it, to a question with its working."""
