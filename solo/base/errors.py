"""Faults that are the user's to mend, and so get a message instead of a traceback."""


class SoloError(Exception):
    """A fault in a pack, a party file or a save. Commands exit with status 1."""

    exit_status = 1


class UsageError(SoloError):
    """A request that cannot be met as it was made. Commands exit with status 2."""

    exit_status = 2
