"""`serve-maker`: the jobs of the commands, from a page in a browser."""
