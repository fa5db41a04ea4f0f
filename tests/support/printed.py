"""Reading lessons and hints without rendering them."""

from nonoprint.render.page import Text


def words_of(pages):
    """The text of pages or figures, in the order in which it is drawn."""
    return " ".join(item.text for page in pages for item in page.items if isinstance(item, Text))


def assert_tidy(items, box, design):
    """All is within the box, and no text is too small or touches another."""
    slack = design.template.line_pt
    for bounds in (item.bounds for item in items):
        assert box.x - slack <= bounds.x and bounds.right <= box.right + slack
        assert box.y - slack <= bounds.y and bounds.bottom <= box.bottom + slack
    texts = [item for item in items if isinstance(item, Text)]
    assert min(text.size for text in texts) >= design.template.small_pt
    above = []
    for bounds in sorted((text.bounds for text in texts), key=lambda bounds: bounds.y):
        above = [other for other in above if other.bottom > bounds.y]
        assert all(
            other.right <= bounds.x + 0.01 or bounds.right <= other.x + 0.01 for other in above
        )
        above.append(bounds)
