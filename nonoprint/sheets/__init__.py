"""Templates and layout: puzzles in, pages out. Nothing here deals or reads a puzzle."""
