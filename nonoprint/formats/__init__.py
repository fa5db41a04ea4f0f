"""Puzzle files: a module for each format, `table` to list and write them, `reading` to read."""
