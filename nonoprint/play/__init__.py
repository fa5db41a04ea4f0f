"""The rules of the games, with no screen or socket."""
