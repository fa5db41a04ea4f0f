"""A class pack: a named sheet for each pupil (handouts, or a mosaic's tiles), and one key."""
