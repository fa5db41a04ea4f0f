"""A page of rectangles, lines and measured text, and its PDF, PNG or SVG."""
