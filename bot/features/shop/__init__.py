"""The shop, which sells roles for chips."""
