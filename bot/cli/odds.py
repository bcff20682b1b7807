"""`croupier odds` and `croupier simulate`."""

# ruff: noqa: ANN401 - the options that `_model` takes, by name

import sys
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from pathlib import Path
from typing import Any

import click

from bot.cli.errors import explained
from bot.core.game import GameWithOdds
from bot.core.model import Model
from bot.core.parsing.names import bet_list, one_bet
from bot.core.parsing.payouts import parse_ratio, payout_named
from bot.core.settings import GuildSettings
from bot.installed import GAMES
from bot.language import listed
from bot.odds.exact import odds_of, ranking
from bot.odds.runs import parse_rounds
from bot.service.settings.values import read_setting
from bot.text.odds import figures
from bot.text.table.game_words import GameWords

_PICTURE_TYPES = (".png", ".svg", ".pdf", ".jpg", ".jpeg", ".webp")


def show_odds(game: str, bet: Sequence[str], **table: Any) -> None:
    words, rules = _load(game)
    model = _model(rules, **table)
    if not bet and not rules.main_bet():
        _print(f"Every {game} bet, by house edge ({model.rules.name})", figures.ranking_lines(ranking(model)))
        if lines := words.round_lines(model.rules):
            _print("\nThe round", lines)
        return
    with explained():
        named = [model.parse(name) for name in model.spell_out(bet_list(" ".join(bet)))] if bet else []
    for choice in named or model.catalogue():
        _print(f"{choice.name} ({model.rules.name})", figures.odds_lines(odds_of(model, choice)))
    _print_house_rules(model)


def run_simulation(
    game: str, bet: Sequence[str], rounds: str | None, seed: int | None, plot: Path | None, **table: Any
) -> None:
    from bot.odds import simulator  # noqa: PLC0415 - numpy and matplotlib are slow to load

    words, rules = _load(game)
    model = _model(rules, **table)
    if not (typed := " ".join(bet) or rules.main_bet()):
        raise click.UsageError(f"Name the bet to simulate. `croupier odds {game}` lists them.")
    with explained():
        choice, count = model.parse(one_bet(typed)), parse_rounds(rounds)
    if plot and plot.suffix.lower() not in _PICTURE_TYPES:
        raise click.BadParameter(f"End its name with {listed(_PICTURE_TYPES, 'or')}.", param_hint="--plot")
    if plot and not plot.parent.is_dir():
        raise click.BadParameter(f"There is no folder {plot.parent}.", param_hint="--plot")
    with click.progressbar(length=count, label="Playing", file=sys.stderr) as bar:
        run = simulator.simulate(model, choice, count, seed, bar.update)
    lines = [*figures.run_lines(run), *words.run_lines(model.rules, run)]
    _print(f"{choice.name} ({model.rules.name})", lines)
    _print_house_rules(model)
    if plot:
        from bot.render.odds_chart import draw_chart  # noqa: PLC0415

        try:
            plot.write_bytes(draw_chart(run, plot.suffix[1:].lower()))
        except OSError as error:
            raise click.FileError(str(plot), error.strerror) from None


def _load(name: str) -> tuple[GameWords, GameWithOdds]:
    words = next(game.words for game in GAMES if game.name == name)
    if not isinstance(words.game, GameWithOdds):
        raise click.BadParameter(f"{name} has no exact odds.", param_hint="GAME")
    return words, words.game


def _model(
    game: GameWithOdds, rules: str | None, house_rules: Sequence[str], payouts: Sequence[str]
) -> Model:
    if rules is not None and rules.lower() not in game.rule_sets:
        raise click.BadParameter(f"{game.name} has {listed(game.rule_sets)}.", param_hint="--rules")
    with explained():
        settings = GuildSettings(payouts={game.name: _read_payouts(game, payouts)})
        settings = settings.with_values(_read_house_rules(game, house_rules))
    return game.model(settings, rules and rules.lower())


def _read_house_rules(game: GameWithOdds, typed: Sequence[str]) -> dict[str, object]:
    known, values = {rule.name: rule for rule in game.house_rules}, {}
    for name, value in _pairs(typed, "--house-rule"):
        if name not in known:
            has = listed(known) if known else "none"
            raise click.BadParameter(f"{game.name} has {has}.", param_hint="--house-rule")
        values[name] = read_setting(known[name], value)
    return values


def _read_payouts(game: GameWithOdds, typed: Sequence[str]) -> dict[str, Fraction]:
    models = [game.model(GuildSettings(), name) for name in game.rule_sets]
    pairs = _pairs(typed, "--pays")
    ratios = {payout_named(bet, game.name, models): parse_ratio(pays) for bet, pays in pairs}
    return {payout: pays for payout, pays in ratios.items() if pays is not None}


def _pairs(typed: Sequence[str], option: str) -> Iterator[tuple[str, str]]:
    for text in typed:
        name, sign, value = text.partition("=")
        if not sign:
            raise click.BadParameter(f"Put = and a value after {name}.", param_hint=option)
        yield name.strip().lower(), value


def _print_house_rules(model: Model) -> None:
    for line in figures.house_rule_lines(model.rules.house_rules_that_change_odds()):
        click.echo(line.replace("**", ""))


def _print(title: str, lines: Iterable[str]) -> None:
    click.secho(title, bold=True)
    for line in lines:
        click.echo("  " + line.replace("**", ""))
