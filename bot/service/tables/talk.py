"""Table talk: choosing the game that a line is for, and playing it there."""

import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from bot.core.actions import Line
from bot.core.parsing.chip_names import chip_names, in_chips
from bot.core.parsing.lexer import check_length
from bot.core.parsing.names import fold
from bot.core.refusal import Refusal
from bot.service.requests import Request, TableRefusal
from bot.service.tables.engine import TableEngine
from bot.service.views import StepId, TableView
from bot.store.records import Player
from bot.store.unit_of_work import UnitOfWork

NOT_UNDERSTOOD = ("not_table_talk", "talk_unknown_bet", "call_misspelt", "bets_need_commas", "talk_too_long")
"""The refusals of words in which no game found a bet, or anything near one."""

_VAGUEST_FIRST = ("not_table_talk", "unknown_bet", "call_misspelt", "bets_need_commas", "bet_misspelt")
# With these, the words are the game's own, and only need to be made clearer.
_OWN_WORDS = ("two_readings", "talk_needs_amount")


class Saying(NamedTuple):
    """A line to say instead. A refusal of table talk lists these in its fact `sayings`."""

    game: str
    line: str
    step: StepId

    @property
    def text(self) -> str:
        return f"{self.game}: {self.line}"


class _Heard(NamedTuple):
    view: TableView
    meaning: Line | Refusal

    @property
    def fits(self) -> bool:
        return isinstance(self.meaning, Line) or self.meaning.code in _OWN_WORDS

    @property
    def sayings(self) -> list[Saying]:
        lines = [str(self.meaning)] if isinstance(self.meaning, Line) else self.meaning.try_on
        return sayings_at(self.view, lines)


async def listen(
    engine: TableEngine, unit: UnitOfWork, request: Request[Any], player: Player, typed: str
) -> tuple[TableView, Line]:
    """The table that a line is for, and what it means there. Raises a Refusal sooner than guess."""
    check_length(typed)
    games = [name for name, game in engine.games.items() if game.lingo]
    views = {game: await engine.survey_in(unit, request.channel, game, player) for game in games}
    heard: list[_Heard] = []
    # A chip may have the name of a bet, or a bet that of a game, so the line as typed is tried as well.
    for text in dict.fromkeys((in_chips(typed, chip_names(unit.settings)), typed)):
        for candidates, line in _addressed(text, views):
            for _, equals in groupby(sorted(candidates, key=_nearness, reverse=True), key=_nearness):
                attempt = [_hear(view, line, is_named=len(candidates) == 1) for view in equals]
                if fitting := [one for one in attempt if one.fits]:
                    return _only(fitting, typed)
                heard += attempt
    for machine in (engine.games.keys() - games) & set(fold(typed).split()):
        raise Refusal("talk_at_machine", game=machine)
    raise _best_refusal(heard, typed)


def sayings_at(view: TableView, lines: Iterable[str]) -> list[Saying]:
    return [Saying(view.key.game, line, view.step) for line in lines]


def with_sayings(refusal: TableRefusal) -> TableRefusal:
    refusal.facts["sayings"] = sayings_at(refusal.view, refusal.try_on)
    return refusal


def _addressed(text: str, views: Mapping[str, TableView]) -> list[tuple[list[TableView], str]]:
    """The games that a line may be for, each time with the words for them: "craps: 12 on 6" is for one."""
    games = "|".join(map(re.escape, views))
    if named := re.fullmatch(rf"(?is)\s*(?:(?:at|in) )?({games})(\s*:|,?\s)(.*)", text):
        own = [([views[named[1].lower()]], named[3])] if named[1].lower() in views else []
        return own if ":" in named[2] and own else [*own, (list(views.values()), text)]
    if (named := re.fullmatch(rf"(?is)(.*) (?:at|in) ({games})\s*", text)) and named[2].lower() in views:
        return [([views[named[2].lower()]], named[1])]
    return [(list(views.values()), text)]


def _hear(view: TableView, text: str, *, is_named: bool = False) -> _Heard:
    try:
        return _Heard(view, view.game.hear(view.table, text, is_close=is_named or _is_active(view)))
    except Refusal as refusal:
        return _Heard(view, refusal)


def _only(fitting: Sequence[_Heard], typed: str) -> tuple[TableView, Line]:
    (view, meaning), *others = fitting
    if others:
        lines = [one.meaning for one in fitting if isinstance(one.meaning, Line)]
        if not lines:
            raise _best_refusal(fitting, typed)
        if not view.table_id and not any(line.clauses[0].command.opens_table for line in lines):
            raise Refusal("talk_needs_table", typed=typed)
        games, sayings = [one.view.key.game for one in fitting], [s for one in fitting for s in one.sayings]
        raise Refusal("which_game", typed=typed, games=games, example=sayings[0].text, sayings=sayings)
    if isinstance(meaning, Refusal):
        raise _best_refusal(fitting, typed)
    return view, meaning


def _best_refusal(heard: Sequence[_Heard], typed: str) -> Refusal:
    """That of the game which made most of the words, or else of the one that the player is at."""

    def rank(one: _Heard) -> tuple[int, int, bool]:
        assert isinstance(one.meaning, Refusal)
        code = one.meaning.code
        insight = _VAGUEST_FIRST.index(code) if code in _VAGUEST_FIRST else len(_VAGUEST_FIRST)
        return insight, _nearness(one.view), bool(one.meaning.try_on)

    own = [one.view for one in heard if _is_active(one.view)]
    best = max((one for one in heard if not _is_beside_the_point(one, own)), key=rank)
    refusal = best.meaning
    assert isinstance(refusal, Refusal)
    if refusal.code == "not_table_talk":
        return Refusal("not_table_talk", typed=typed)
    if refusal.facts.get("known_bets"):
        others = (one.view for one in heard if one.view is not best.view)
        if any(_hear(view, refusal.facts["typed"]).fits for view in others):
            return Refusal("talk_mixes_games", typed=typed)
    if clause := refusal.facts.get("clause"):
        return Refusal("not_table_talk", typed=clause)
    if refusal.code == "unknown_bet":
        games = [best.view.key.game] if best.view.table_id else [one.view.key.game for one in heard]
        rules = [f"/{game} rules" for game in dict.fromkeys(games)]
        return Refusal("talk_unknown_bet", typed=refusal.facts["typed"], rules=rules)
    refusal.facts["sayings"] = best.sayings
    return refusal


def _is_beside_the_point(one: _Heard, own: Sequence[TableView]) -> bool:
    """Whether a game that the player is not at only guesses, or finds fault with a bet of their own game."""
    assert isinstance(one.meaning, Refusal)
    if not own or _is_active(one.view) or one.fits:
        return False
    blamed = one.meaning.facts.get("typed", "")
    # A name that is only cut short, as "pas" is, needs no guessing. "Back" for "black" does.
    cut_short = any(fold(name).startswith(blamed) for name in one.meaning.facts.get("guesses", ()))
    only_guesses = one.meaning.code in _VAGUEST_FIRST and not cut_short
    return only_guesses or any(_hear(view, blamed).fits for view in own)


def _is_active(view: TableView) -> bool:
    return bool(view.own_seat and view.own_seat.active)


def _nearness(view: TableView) -> int:
    """A table at which the player is Active comes first, then one that is open."""
    return 2 if _is_active(view) else int(view.table_id is not None)
