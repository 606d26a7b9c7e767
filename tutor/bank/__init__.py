"""The public bank and its templates. It hands the subject, `trees`, to the engine."""
