"""Content drawn as lines of text, as Markdown or as PDF."""
