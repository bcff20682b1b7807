"""Time every action at one size, and at a tenth of it. Size 10 fills a table's 200 seats."""

import click

from benchmarks.__main__ import show
from benchmarks.sweep.report import LARGE, measure


@click.command(help=__doc__)
@click.option("--size", type=click.FloatRange(min=1), default=LARGE, help="The larger of the two sizes.")
@click.option("--only", default="", metavar="REGEX", help="Only the actions whose names match.")
@click.option("--postgres", is_flag=True, help="Run the bot on a throwaway PostgreSQL.")
def main(size: float, only: str, postgres: bool) -> None:
    show(measure(size, only, on_postgres=postgres))


if __name__ == "__main__":
    main()
