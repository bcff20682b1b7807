"""The wheels, and the names and colours of their pockets."""

DOUBLE_ZERO = -1
"""Pockets are plain numbers. This one sorts beside 0, as it lies on the felt."""

# fmt: off
SINGLE_ZERO_WHEEL = (
    0, 32, 15, 19, 4, 21, 2, 25, 17, 34, 6, 27, 13, 36, 11, 30, 8, 23, 10,
    5, 24, 16, 33, 1, 20, 14, 31, 9, 22, 18, 29, 7, 28, 12, 35, 3, 26,
)
AMERICAN_WHEEL = (
    0, 28, 9, 26, 30, 11, 7, 20, 32, 17, 5, 22, 34, 15, 3, 24, 36, 13, 1,
    DOUBLE_ZERO, 27, 10, 25, 29, 12, 8, 19, 31, 18, 6, 21, 33, 16, 4, 23, 35, 14, 2,
)
# fmt: on
REDS = frozenset({1, 3, 5, 7, 9, 12, 14, 16, 18, 19, 21, 23, 25, 27, 30, 32, 34, 36})


def label(pocket: int) -> str:
    return "00" if pocket == DOUBLE_ZERO else str(pocket)


def colour(pocket: int) -> str:
    if pocket <= 0:
        return "green"
    return "red" if pocket in REDS else "black"
