"""Typed text to a value to a verdict."""
