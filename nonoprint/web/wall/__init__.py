"""The wall's routes and messages, which docs/wall.md describes."""
