"""Exact values, the formula language, and its functions."""
