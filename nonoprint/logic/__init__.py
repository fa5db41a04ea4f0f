"""What can be deduced from clues: line sweeps, grades, explained steps and search."""
