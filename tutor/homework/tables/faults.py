"""What can be wrong with a table, or with what is asked of it."""


class TableError(ValueError):
    """The table can't be used as it stands. The message gives the cause, and what settles it."""


class OptionError(TableError):
    """An option names something that the table doesn't have, or can't be read."""
