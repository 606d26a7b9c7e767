"""Slips that know no subject: those to search the cells for, and those that a typed sum shows."""
