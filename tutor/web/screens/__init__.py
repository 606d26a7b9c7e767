"""A module for each screen of the page."""
