"""A class pack: a named sheet for each pupil, and one key.

roster -> pupils -> dealing, or a mosaic -> pack -> handouts or tiles, and the key
"""
