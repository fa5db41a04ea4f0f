"""The wall on which everyone solves the 5×5 puzzles together: rules and storage, no sockets."""
