"""Measure everything, or only the benchmarks that are named."""

import os
import sys
from collections.abc import Iterable
from typing import NoReturn

import click

from benchmarks import (
    answers,
    big_table,
    blackjack,
    felts,
    growth,
    imports,
    lookups,
    memory,
    pictures,
    postgres,
    simulator,
    starting,
    storing,
    sweep,
)
from benchmarks.figures import Figure

BENCHMARKS = {
    module.__name__.removeprefix("benchmarks."): module
    for module in (
        simulator,
        pictures,
        imports,
        lookups,
        answers,
        big_table,
        sweep,
        felts,
        storing,
        blackjack,
        postgres,
        growth,
        starting,
        memory,
    )
}


@click.command(help=__doc__)
@click.argument("names", nargs=-1, type=click.Choice(list(BENCHMARKS)))
def main(names: tuple[str, ...]) -> None:
    show(figure for name in names or BENCHMARKS for figure in BENCHMARKS[name].measure())


def show(figures: Iterable[Figure]) -> NoReturn:
    """Print each figure as it is measured, and exit with 1 if any misses its target."""
    # With this set, each process that is timed would compile its imports again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    missed = False
    for figure in figures:
        target = f" Target: {figure.target}{'.' if figure.reached else '. MISSED'}" if figure.target else ""
        click.echo(f"{figure.name}: {figure.measured}.{target}")
        missed |= not figure.reached
    sys.exit(missed)


if __name__ == "__main__":
    main()
