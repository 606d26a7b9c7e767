"""The events of a session, and the transcripts that store them."""
