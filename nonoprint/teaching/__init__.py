"""Lessons for children (docs/teach.md): what is asked, what is said, and the pages of both."""
