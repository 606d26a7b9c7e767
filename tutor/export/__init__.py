"""Sessions as text to keep or to show: lines, and revision notes."""
