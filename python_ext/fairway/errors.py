"""The error that blames the caller, so that a bug's own ValueError is never taken for one."""


class UsageError(ValueError):
    """The toolkit was asked for something it cannot do. The message names the fix."""
