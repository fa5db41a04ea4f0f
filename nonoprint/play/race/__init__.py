"""The rules of a race, as a machine with no socket, clock or randomness of its own."""
