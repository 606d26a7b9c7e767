"""The dialogues of practice and exams.

A loop takes a typed line and returns events. It neither prints nor reads, and its clock and
its seed come from its caller.
"""
