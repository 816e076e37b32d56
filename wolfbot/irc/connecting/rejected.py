"""The one connection failure after which the bot stops instead of trying again."""


class Rejected(Exception):
    """A password or a certificate was refused, so trying again is no use."""
