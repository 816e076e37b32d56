"""The one trouble that waiting does not mend."""


class Rejected(Exception):
    """A password or a certificate was refused, so trying again is no use."""
