"""The command line: the only place for click, tqdm and printing."""
