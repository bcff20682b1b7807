"""Changing a server's settings and payouts. A change reaches the next table, never an open one."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any

from bot.core.amounts import Share, amount_of, parse_amount
from bot.core.chips import HIGHEST_MAX_BET, WALLET_CAP
from bot.core.game import Game
from bot.core.house import House
from bot.core.payouts import DEFAULT, parse_ratio, payout_named
from bot.core.refusal import Refusal
from bot.core.spelling import fold
from bot.games.craps.rules import FIELD_TRIPLE
from bot.odds.exact import Odds
from bot.service.reports import Caller
from bot.service.study import Study
from bot.store.draft import Draft
from bot.store.records import Place
from bot.store.writer import Writer

AUTO = "auto"

_HIGHEST = {
    "starting_chips": WALLET_CAP,
    "min_bet": HIGHEST_MAX_BET,
    "max_bet": HIGHEST_MAX_BET,
    "odds_multiple": 100,
}


@dataclass(frozen=True)
class HouseChange:
    before: House
    after: House
    behind: tuple[Place, ...]
    """The open tables that still have what was changed."""


@dataclass(frozen=True)
class PayoutChange:
    payout: str
    was: Fraction
    pays: Fraction
    odds: dict[str, Odds]
    """Under each rule set that has the bet, the server's own first. Empty if they could not be had."""
    behind: tuple[Place, ...]


class HouseRules:
    def __init__(self, writer: Writer, games: Mapping[str, Game], study: Study) -> None:
        self._writer, self._games, self._study = writer, games, study

    async def set(self, caller: Caller, typed: Mapping[str, str | bool]) -> HouseChange:
        """Change settings, named as the fields of House are: all of them, or none."""
        values = {name: _read(name, value) for name, value in typed.items()}
        return await self._change(caller, lambda house: replace(house, **values))

    async def set_payout(self, caller: Caller, game_name: str, bet: str, typed: str) -> PayoutChange:
        game, pays = self._games[game_name], parse_ratio(typed)
        payout = payout_named(bet, game_name, [game.model(House(), name) for name in game.rule_sets])

        def edit(house: House) -> House:
            changed = {name: old for name, old in house.payouts.get(game_name, {}).items() if name != payout}
            if pays is not None:
                changed[payout] = pays
            house = replace(house, payouts={**house.payouts, game_name: changed})
            for model in (game.model(house, name) for name in game.rule_sets):
                example = model.example(payout)
                if example and (prize := model.prize(example.parts[0][0])) and prize.net <= 0:
                    raise Refusal(
                        f"At that payout, commission would take all that {payout} wins. Pick a higher one."
                    )
            return house

        change = await self._change(caller, edit)
        own = game.model(change.after)
        models = [game.model(change.after, name) for name in dict.fromkeys((own.rules.name, *game.rule_sets))]
        questions = [(model, example) for model in models if (example := model.example(payout))]
        try:
            answers = await self._study.solve(questions)
        except Refusal:
            # The change is made, so a busy worker must not make it look refused.
            answers = []
        odds = {model.rules.name: answer for (model, _), answer in zip(questions, answers, strict=False)}
        was = game.model(change.before).rules.pays(payout)
        return PayoutChange(payout, was, own.rules.pays(payout), odds, change.behind)

    async def _change(self, caller: Caller, edit: Callable[[House], House]) -> HouseChange:
        async def decide(draft: Draft) -> HouseChange:
            before, after = draft.house, edit(draft.house)
            _check(after)
            draft.set_house(after)
            behind = []
            for place, table in draft.tables().items():
                old, new = (self._games[place.game].open(house, None, 0).terms for house in (before, after))
                if any(old[name] != value != table.state.terms[name] for name, value in new.items()):
                    behind.append(place)
            return HouseChange(before, after, tuple(behind))

        return await self._writer.submit(caller.guild_id, caller.action_id, decide)


def _read(name: str, typed: str | bool) -> Any:  # noqa: ANN401
    if isinstance(typed, bool) or name not in _HIGHEST:
        return None if typed == AUTO else typed
    if fold(typed) in DEFAULT or (name == "odds_multiple" and fold(typed).removesuffix("x") == "3-4-5"):
        return getattr(House(), name)
    try:
        amount = parse_amount(
            fold(typed).removesuffix("x") if typed[:1].isdigit() else typed, allow_zero=True
        )
    except Refusal as refusal:
        raise Refusal(f"`{name}`: {refusal.message}") from None
    value = amount_of(amount, on_hand=0, most=_HIGHEST[name])
    if isinstance(amount, Share) or not 1 <= value <= _HIGHEST[name]:
        raise Refusal(
            f"`{name}` is a number from 1 to {_HIGHEST[name]:,}, or `default`. Nothing was changed."
        )
    return value


def _check(house: House) -> None:
    if house.min_bet > house.max_bet:
        raise Refusal(
            f"`min_bet` ({house.min_bet:,}) would be above `max_bet` ({house.max_bet:,}). "
            "Change both in one command."
        )
    if house.min_bet > house.starting_chips:
        raise Refusal(
            f"`min_bet` ({house.min_bet:,}) would be above `starting_chips` ({house.starting_chips:,}), "
            "so a new player could not bet. Change both in one command."
        )
    own = house.payouts.get("craps", {})
    if house.field_triple and any(own.get(payout, pays) != pays for payout, pays in FIELD_TRIPLE.items()):
        raise Refusal(
            "`field_triple` and a changed payout would disagree on what a 12 pays in the field. "
            "Turn `field_triple` off, or set the payout `field 12` to `default`."
        )
