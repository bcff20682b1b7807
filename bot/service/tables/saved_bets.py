"""Keeping a player's bets under a name, to make them again."""

import unicodedata
from typing import Any, NamedTuple

from bot.core.actions import SavedBet
from bot.core.parsing.names import fold
from bot.core.refusal import Refusal
from bot.service.requests import Request
from bot.service.tables.engine import TableEngine
from bot.service.tables.talk import is_table_talk
from bot.service.wallets.accounts import player_or_stand_in
from bot.store.records import SavedBets
from bot.store.unit_of_work import UnitOfWork
from bot.store.writer import Writer

MOST_SAVED, LONGEST_NAME = 10, 24


class Saving(NamedTuple):
    saved: SavedBets
    left_out: list[str]
    """The keys of the bets that could not be made afresh."""
    replaces: bool


class SavedBetsService:
    def __init__(self, writer: Writer, engine: TableEngine) -> None:
        self._writer, self._engine = writer, engine

    async def save(self, request: Request[Any], game: str, typed: str) -> Saving:
        name = _read_name(typed)

        async def decide(unit: UnitOfWork) -> Saving:
            player = await player_or_stand_in(unit, request.member)
            view = await self._engine.survey_in(unit, request.channel, game, player)
            if not view.game.saves_bets:
                raise Refusal("unknown_move", game=game)
            if is_table_talk(name, self._engine.games, unit.settings):
                raise Refusal("saved_name_taken", typed=name)
            if not (down := view.own_seat.wagers if view.own_seat else ()):
                raise Refusal("nothing_to_save", game=game)
            kept = [wager for wager in down if view.game.can_make_afresh(view.table, wager.bet)]
            left_out = [wager.bet.name for wager in down if wager not in kept]
            if not kept:
                raise Refusal("nothing_fresh_to_save", bets=left_out)
            earlier = await unit.saved_bets(player.account, game)
            others = [one for one in earlier if fold(one.name) != fold(name)]
            if len(others) >= MOST_SAVED:
                raise Refusal("too_many_saved", most=MOST_SAVED, game=game)
            bets = tuple(SavedBet(w.bet.name, w.stake, w.stake < view.table.rules.min_bet) for w in kept)
            saved = SavedBets(unit.next_number(), name, bets)
            unit.set_saved_bets(
                player.account, game, sorted([*others, saved], key=lambda one: fold(one.name))
            )
            return Saving(saved, left_out, replaces=len(others) < len(earlier))

        return await self._writer.submit(request.guild_id, request.action_id, decide)

    async def show(self, request: Request[Any], game: str) -> tuple[SavedBets, ...]:
        async def find(unit: UnitOfWork) -> tuple[SavedBets, ...]:
            return await unit.saved_bets((await player_or_stand_in(unit, request.member)).account, game)

        return await self._writer.submit(request.guild_id, None, find)

    async def delete(self, request: Request[Any], game: str, saved_id: int) -> tuple[SavedBets, ...]:
        async def decide(unit: UnitOfWork) -> tuple[SavedBets, ...]:
            account = (await player_or_stand_in(unit, request.member)).account
            earlier = await unit.saved_bets(account, game)
            if (left := tuple(one for one in earlier if one.id != saved_id)) == earlier:
                raise Refusal("saved_bets_gone")
            unit.set_saved_bets(account, game, left)
            return left

        return await self._writer.submit(request.guild_id, request.action_id, decide)


def _read_name(typed: str) -> str:
    name = unicodedata.normalize("NFC", " ".join(typed.split()))
    has_controls = any(unicodedata.category(letter) in ("Cc", "Cs") for letter in name)
    if has_controls or not fold(name) or len(name) > LONGEST_NAME:
        raise Refusal("not_a_saved_name", most=LONGEST_NAME)
    return name
