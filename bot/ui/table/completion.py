"""Autocomplete. Each choice is tried on the real game first, so only what is legal now is offered."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import islice

from discord.app_commands import Choice

from bot.core.actions import Command, PlaceBets
from bot.core.bets import Offer
from bot.core.events import Placed
from bot.core.game import Game
from bot.core.model import Model
from bot.core.spelling import nearest, words
from bot.service.previews import preview
from bot.service.reports import Report
from bot.ui.controls import OPTIONS_LIMIT
from bot.ui.table.keypad import CHIP_SIZES

_LONGEST_CHOICE = 100
_MOST_TRIED = 40


def spelled_out(typed: str, model: Model) -> str:
    """With its last bet in full, where that takes its meaning from the one before."""
    head, comma, _ = typed.rpartition(",")
    return f"{head}{comma}{model.spell_out(typed.split(','))[-1]}"


def matching(typed: str, names: Iterable[str]) -> list[str]:
    """What the last bet typed could become: names with a word that starts so, or else a near miss."""
    last, names = words(typed.rpartition(",")[2]), list(names)
    found = [name for name in names if re.search(rf"(^|[ -]){re.escape(last)}", words(name))]
    found.sort(key=lambda name: last not in (words(name), words(name).split()[-1]))
    return found or list(filter(None, [nearest(last, names)]))


def choices(typed: str, labels: Iterable[tuple[str, str]]) -> list[Choice[str]]:
    """Each name with its remark, after the bets that are typed already."""
    before = f"{typed.rpartition(',')[0]}, " if "," in typed else ""
    whole = ((before + name, remark) for name, remark in labels if len(before + name) <= _LONGEST_CHOICE)
    return [
        Choice(name=f"{text} ({remark})"[:_LONGEST_CHOICE] if remark else text, value=text)
        for text, remark in islice(whole, OPTIONS_LIMIT)
    ]


def bets(report: Report, game: Game, typed: str) -> list[Choice[str]]:
    """What has been typed comes first, as it is understood, so that the top choice never changes a bet."""
    offers, typed = _offers(report, game), spelled_out(typed, _model(report, game))
    placed = _placed(report, game, PlaceBets("max", typed.rpartition(",")[2]))
    understood = [placed.bets[0].name] if placed and placed.bets[0].name in offers else []
    names = dict.fromkeys([*understood, *_legal(report, game, typed, offers)])
    return choices(typed, ((name, offers[name].terms) for name in names))


def held(report: Report, game: Game, typed: str, command: Callable[[str], Command]) -> list[Choice[str]]:
    """The player's own bets that the command would take."""
    typed = spelled_out(typed, _model(report, game))
    stakes = {w.bet.name: f"{w.stake:,} up" for w in (report.own_seat.wagers if report.own_seat else ())}
    stakes |= {} if "," in typed else {"everything": ""}
    names = matching(typed, stakes)[:_MOST_TRIED]
    return choices(typed, ((name, stakes[name]) for name in names if preview(game, report, command(name))))


def amounts(
    report: Report, game: Game, typed: str, on: str | None, command: Callable[[str, str], Command] = PlaceBets
) -> list[Choice[str]]:
    """Amounts that can be bet: on `on` if that is given yet, else on the table's first bet."""
    chosen, offers = bool(on), _offers(report, game)
    on = on or next(_legal(report, game, "", offers), "")
    unit = offer.unit if (offer := offers.get(words(on))) else 1
    sizes = sorted(
        {-(-size // unit) * unit for size in (report.chip, report.table.rules.min_bet, *CHIP_SIZES)}
    )
    usual = [text for text in (*map(str, sizes), "half", "all", "max") if text.startswith(words(typed))]
    offered = []
    for amount in dict.fromkeys(filter(None, [typed.strip(), *usual])):
        if placed := _placed(report, game, command(amount, on)):
            total = sum(bet.amount for bet in placed.bets)
            facts = [f"{total:,} in all"] if str(total) != amount else []
            if chosen and (prize := (bet := placed.bets[0]).prize) and len(placed.bets) == 1:
                facts.append(f"wins {prize.winnings(bet.amount):,} on {bet.name}")
            offered.append(Choice(name=f"{amount} ({', '.join(facts)})" if facts else amount, value=amount))
    return offered[:OPTIONS_LIMIT]


def _placed(report: Report, game: Game, command: Command) -> Placed | None:
    transition = preview(game, report, command)
    return next(event for event in transition.events if isinstance(event, Placed)) if transition else None


def _model(report: Report, game: Game) -> Model:
    return game.model(report.house, report.table.rules.name)


def _offers(report: Report, game: Game) -> dict[str, Offer]:
    return {offer.name: offer for offer in game.offers(report.table, report.own_seat)}


def _legal(report: Report, game: Game, typed: str, offers: Iterable[str]) -> Iterator[str]:
    names = matching(typed, offers)[:_MOST_TRIED]
    return (name for name in names if preview(game, report, PlaceBets("max", name)))
