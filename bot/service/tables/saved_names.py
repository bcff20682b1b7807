"""Hearing the name of a player's saved bets in table talk."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from bot.core.actions import Clause, Line, PlaceSaved
from bot.core.parsing.addressing import addressed
from bot.core.parsing.names import fold, nearest
from bot.service.views import TableView
from bot.store.records import SavedBets


def saved_key(name: str) -> str:
    """Return what two names of saved bets must share to be the same."""
    return fold(name).rstrip("!. ")


def with_saved(
    views: Mapping[str, TableView], saved: Mapping[str, Sequence[SavedBets]], typed: str
) -> dict[str, TableView] | None:
    """Return the views with the saved bets that a line names, whole or after a game, if it names any."""
    for key in map(saved_key, (typed, addressed(typed, views)[0][1])):
        named = {
            game: tuple(one for one in saved.get(game, ()) if saved_key(one.name) == key) for game in views
        }
        if any(named.values()):
            return {game: replace(view, saved=named[game]) for game, view in views.items()}
    return None


def saved_name_near(saved: Mapping[str, Sequence[SavedBets]], typed: str) -> str | None:
    """Return the saved name that a line, or one of its clauses, is or is a slip of the fingers from."""
    names = {saved_key(one.name): one.name for own in saved.values() for one in own}
    keys = map(saved_key, re.split("[,;]", typed)) if names else ()
    return next((names[near] for key in keys if (near := key if key in names else nearest(key, names))), None)


def saved_line(view: TableView, text: str) -> Line | None:
    for saved in view.saved:
        if saved_key(saved.name) == saved_key(text):
            return Line((Clause(PlaceSaved(saved.id, saved.bets), "{on}", on=saved.name),))
    return None
