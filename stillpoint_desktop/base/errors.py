"""The one error that users are meant to see."""


class UserError(Exception):
    """Bad input or a refused request. The message names the cause in plain words."""


class UsageError(UserError):
    """The words of a command are wrong, as against what they ask for."""
