"""The front end for Python programs. `nonoprint/__init__.py` makes its names public."""
