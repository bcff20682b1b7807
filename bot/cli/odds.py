"""`croupier odds`, `croupier simulate` and `croupier system`."""

# ruff: noqa: ANN401 - the options that `_model` takes, by name

import json
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from fractions import Fraction
from functools import partial
from pathlib import Path
from typing import Any

import click

from bot.cli.errors import explained
from bot.core.chips import HIGHEST_MAX_BET
from bot.core.game import GameWithOdds
from bot.core.model import Model
from bot.core.parsing.names import bet_list, one_bet
from bot.core.parsing.payouts import parse_ratio, payout_named
from bot.core.settings import GuildSettings
from bot.installed import GAMES
from bot.language import listed
from bot.odds.exact import odds_of, ranking
from bot.odds.runs import parse_rounds
from bot.odds.systems import SYSTEMS, Trial, check_terms, read_count, read_terms
from bot.service.settings.values import read_setting
from bot.text.odds import figures
from bot.text.odds.systems import trial_lines, trial_title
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
    _check_plot(plot)
    with click.progressbar(length=count, label="Playing", file=sys.stderr) as bar:
        run = simulator.simulate(model, choice, count, seed, bar.update)
    lines = [*figures.run_lines(run), *words.run_lines(model.rules, run)]
    _print(f"{choice.name} ({model.rules.name})", lines)
    _print_house_rules(model)
    if plot:
        from bot.render.odds_chart import draw_chart  # noqa: PLC0415

        _save(plot, partial(draw_chart, run))


def run_system(
    game: str,
    bet: Sequence[str],
    system: str,
    max_bet: str | None,
    seed: int | None,
    plot: Path | None,
    as_json: bool,
    **options: Any,
) -> None:
    from bot.odds.sessions import try_system  # noqa: PLC0415 - numpy and matplotlib are slow to load

    if (system := system.lower()) not in SYSTEMS:
        raise click.BadParameter(f"The systems are {listed(SYSTEMS)}.", param_hint="--system")
    typed = {name: options.pop(name) for name in ("stake", "bankroll", "goal", "rounds", "sessions")}
    model = _model(_load(game)[1], **options)
    with explained():
        most = read_count("max-bet", max_bet, model.rules.max_bet, HIGHEST_MAX_BET)
        terms, odds = read_terms((1, most), **typed), odds_of(model, model.parse(one_bet(" ".join(bet))))
        check_terms(odds, terms)
    _check_plot(plot)
    with click.progressbar(length=terms.sessions, label="Playing", file=sys.stderr) as bar:
        trial = try_system(system, odds, terms, seed, bar.update)
    if as_json:
        click.echo(json.dumps(_figures(trial)))
    else:
        _print(f"{trial_title(trial)} ({model.rules.name})", trial_lines(trial))
        _print_house_rules(model)
    if plot:
        from bot.render.system_chart import draw_trial  # noqa: PLC0415

        _save(plot, partial(draw_trial, trial, trial_title(trial)))


def _figures(trial: Trial) -> dict[str, object]:
    shares = {"reached_goal": trial.reached_goal, "bust": trial.bust, "loss_per_chip": trial.loss}
    return {
        "system": trial.system,
        "bet": trial.odds.name,
        **trial.terms._asdict(),
        **{name: share.value for name, share in shares.items()},
        "bands": {name: [share.low, share.high] for name, share in shares.items()},
        "mean_final": float(trial.mean_final),
        "median_final": float(trial.median_final),
        "mean_staked": float(trial.mean_staked),
        "edge": float(trial.odds.edge),
    }


def _check_plot(plot: Path | None) -> None:
    if plot and plot.suffix.lower() not in _PICTURE_TYPES:
        raise click.BadParameter(f"End its name with {listed(_PICTURE_TYPES, 'or')}.", param_hint="--plot")
    if plot and not plot.parent.is_dir():
        raise click.BadParameter(f"There is no folder {plot.parent}.", param_hint="--plot")


def _save(plot: Path, draw: Callable[[str], bytes]) -> None:
    try:
        plot.write_bytes(draw(plot.suffix[1:].lower()))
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
