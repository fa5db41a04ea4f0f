"""Reading the messages that the `warned` fixture gathers."""


def told(warnings, code):
    """The text of the one warning of that kind."""
    (text,) = [str(warning) for warning in warnings if warning.code == code]
    return text
