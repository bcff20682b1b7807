"""The start file for a game panel, which can only run a file. With no arguments, it is `croupier run`."""

import sys

if __name__ == "__main__":
    if not (3, 11) <= sys.version_info < (3, 15):
        sys.exit("Croupier needs Python 3.11 to 3.14. Pick one of those in your panel's settings.")
    try:
        from bot.cli import main

        main(sys.argv[1:] or ["run"], prog_name="croupier")
    except ModuleNotFoundError as error:
        sys.exit(f"{error}. Have your panel run `pip install -r requirements.txt`, and start again.")
