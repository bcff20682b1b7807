"""A quick `dataclasses.replace`, for the records that every bet copies."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from dataclasses import replace as replace  # noqa: PLC0414
else:

    def replace(record, /, **fields):  # noqa: ANN001, ANN003, ANN201 - it has the library's types
        """Return a copy of a dataclass with these fields changed. It must have no slots or cached values.

        The library's version calls the constructor, which for a frozen record is six times slower.
        """
        copy = object.__new__(type(record))
        values = vars(copy)
        values |= vars(record)
        values |= fields
        assert len(values) == len(vars(record)), f"{type(record).__name__} lacks one of {list(fields)}"
        return copy
