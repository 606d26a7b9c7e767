"""The keyboard and the screen, and what each command does with them."""
