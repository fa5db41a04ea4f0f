"""Template, then layout, then a page of rectangles, lines and text, then PDF, PNG or SVG."""
