"""Sessions, what is known of the learner, and the records that both rest on."""
