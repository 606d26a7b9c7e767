"""What is known of a learner: estimates, reviews, recurring mistakes, and what to ask next."""
