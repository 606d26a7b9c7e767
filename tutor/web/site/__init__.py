"""The page as static files, with an engine that runs in the browser."""
