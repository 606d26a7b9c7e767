"""What formulas can't say of each subject. It returns data."""
