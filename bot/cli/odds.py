"""`croupier odds` and `croupier simulate`."""

import sys
from collections.abc import Iterable
from pathlib import Path

import click

from bot.cli.errors import explained
from bot.core.game import GameWithOdds
from bot.core.model import Model
from bot.core.parsing.names import bet_list, one_bet
from bot.core.settings import GuildSettings
from bot.odds.exact import odds_of, ranking
from bot.odds.rounds import round_odds
from bot.odds.runs import parse_rounds
from bot.text.formatting import listed
from bot.text.odds import figures
from cogs.games import GAMES

_PICTURE_TYPES = (".png", ".svg", ".pdf", ".jpg", ".jpeg", ".webp")

_GAMES = {
    game.words.game.name: game.words.game for game in GAMES if isinstance(game.words.game, GameWithOdds)
}
_game = click.argument("game", type=click.Choice(list(_GAMES), case_sensitive=False))
_rules = click.option("--rules", metavar="NAME", help="The rule set, such as american or crapless.")


@click.command()
@_game
@click.argument("bet", nargs=-1)
@_rules
def odds(game: str, bet: tuple[str, ...], rules: str | None) -> None:
    """Show a bet's exact odds, or with no bet, rank them all by house edge."""
    model = _model(game, rules)
    if not bet:
        _print(f"Every {game} bet, by house edge ({model.rules.name})", figures.ranking_lines(ranking(model)))
        if rounds := round_odds(model):
            _print("\nThe round", figures.round_lines(rounds))
        return
    with explained():
        choices = [model.parse(name) for name in model.spell_out(bet_list(" ".join(bet)))]
    for choice in choices:
        _print(f"{choice.name} ({model.rules.name})", figures.odds_lines(odds_of(model, choice)))


@click.command()
@_game
@click.argument("bet", nargs=-1, required=True)
@click.option("--rounds", metavar="N", help="How many times to make the bet: 1m by default, up to 100m.")
@click.option("--seed", type=click.IntRange(min=0), help="Makes the run repeatable.")
@click.option(
    "--plot", type=click.Path(dir_okay=False, writable=True, path_type=Path), help="Save the chart here."
)
@_rules
def simulate(
    game: str,
    bet: tuple[str, ...],
    rounds: str | None,
    seed: int | None,
    plot: Path | None,
    rules: str | None,
) -> None:
    """Play a bet many times, and compare the result with its exact odds."""
    from bot.odds import simulator  # noqa: PLC0415 - numpy and matplotlib are slow to load

    model = _model(game, rules)
    with explained():
        choice, count = model.parse(one_bet(" ".join(bet))), parse_rounds(rounds)
    if plot and plot.suffix.lower() not in _PICTURE_TYPES:
        raise click.BadParameter(f"End its name with {listed(_PICTURE_TYPES, 'or')}.", param_hint="--plot")
    if plot and not plot.parent.is_dir():
        raise click.BadParameter(f"There is no folder {plot.parent}.", param_hint="--plot")
    with click.progressbar(length=count, label="Playing", file=sys.stderr) as bar:
        run = simulator.simulate(model, choice, count, seed, bar.update)
    _print(f"{choice.name} ({model.rules.name})", figures.run_lines(run))
    if plot:
        from bot.render.odds_chart import draw_chart  # noqa: PLC0415

        try:
            plot.write_bytes(draw_chart(run, plot.suffix[1:].lower()))
        except OSError as error:
            raise click.FileError(str(plot), error.strerror) from None


def _model(game: str, rules: str | None) -> Model:
    rule_sets = _GAMES[game].rule_sets
    if rules is not None and rules.lower() not in rule_sets:
        raise click.BadParameter(f"{game} has {listed(rule_sets)}.", param_hint="--rules")
    return _GAMES[game].model(GuildSettings(), rules and rules.lower())


def _print(title: str, lines: Iterable[str]) -> None:
    click.secho(title, bold=True)
    for line in lines:
        click.echo("  " + line.replace("**", ""))
