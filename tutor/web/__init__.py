"""The tutor as a page: its screens, the server that shows them, and the static site."""
