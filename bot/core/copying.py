"""Changing a frozen value, where it is done several times for each bet."""

from typing import TypeVar

V = TypeVar("V")


def changed(value: V, /, **fields: object) -> V:
    """As `dataclasses.replace`, in a fifth of the time. For a dataclass with no slots or `__post_init__`."""
    copy = object.__new__(type(value))
    own = copy.__dict__
    own.update(value.__dict__, **fields)
    assert len(own) == len(value.__dict__), f"{type(value).__name__} lacks one of {list(fields)}"
    return copy
