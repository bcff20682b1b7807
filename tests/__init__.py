"""crapssim installs a package named `tests`, which would hide this folder if it had no such file."""
