"""Documents typeset by Typst."""
