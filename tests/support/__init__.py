"""Oracles, simulated learners, and ways to drive the real program."""
