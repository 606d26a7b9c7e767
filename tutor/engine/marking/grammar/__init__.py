"""The one grammar of typed answers. It reads a whole line, and knows nothing of the key's value.

line     = lead* answer trail*            phrases.py, lines.py
answer   = chain | items | comparison     lines.py, items.py
chain    = name* side ("=" side)*
side     = arithmetic unit?               arithmetic.py, numerals.py
"""
