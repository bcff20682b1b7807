"""Bands of worth: 64 to each doubling, so that no band holds much of a server."""


def band_of(worth: int) -> int:
    shift = max(0, worth.bit_length() - 7)
    return shift * 64 + (worth >> shift)


def band_end(worth: int) -> int:
    """Return the lowest worth in the next band up."""
    shift = max(0, worth.bit_length() - 7)
    return ((worth >> shift) + 1) << shift


def band_start(band: int) -> int:
    """Return the lowest worth in a band."""
    shift = max(0, band // 64 - 1)
    return (band - shift * 64) << shift
