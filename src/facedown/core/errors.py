"""Mistakes of a user's, as opposed to faults of ours."""


class Refusal(Exception):
    """Something asked for cannot be done. The message is one sentence for whoever asked."""


class IllegalMove(Refusal):
    """A well-formed move that the rules do not allow now."""
