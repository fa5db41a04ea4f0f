"""The game in a terminal. Only `screen` and `theme` know of curses."""
