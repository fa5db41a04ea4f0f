"""The disk: reading within limits, and the one gate through which files are written."""
