"""What is known of a learner: mastery, reviews, recurring mistakes, and what to ask next."""
