"""Where puzzles come from: patterns, pictures, batches and the 5×5 census."""
