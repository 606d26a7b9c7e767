"""YAML files to plain definitions, with errors that name the file and line."""
