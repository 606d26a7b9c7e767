"""Practice, exams and `solve`, as sessions that take a line or a command and return events.

A session knows no keyboard, flag, path or screen. Its clock and its seed come from its caller.
"""
