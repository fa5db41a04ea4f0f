"""How things are said: lists and counts, and messages that each front end words its own way."""
