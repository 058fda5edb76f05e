"""The errors that the tools report to their user, rather than as a traceback."""


class InputError(ValueError):
    """An argument or a file is not what the tools need."""


class CaptureError(RuntimeError):
    """A function did not compile to one graph."""
