"""Paragraphs, mathematics, tables and figures as data, and their plain text at any width."""
