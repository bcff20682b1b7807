"""Changing a server's settings and payouts. A change reaches the next table, never an open one."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any

from bot.core.amounts import Share, amount_of, parse_amount
from bot.core.chips import HIGHEST_MAX_BET, WALLET_CAP, ratio
from bot.core.game import Game
from bot.core.house import House
from bot.core.payouts import DEFAULT, parse_ratio, payout_named
from bot.core.refusal import Refusal
from bot.core.spelling import fold
from bot.games.craps.rules import FIELD_TRIPLE
from bot.odds.exact import Odds
from bot.service.deeds import Done, Journal, Kind, begin, done
from bot.service.reports import Caller
from bot.service.study import Study
from bot.store.draft import Draft
from bot.store.records import Place

AUTO = "auto"

MOST_CHANNELS = 50
MOST_BONUSES = 25

_RANGES = {
    "starting_chips": (1, WALLET_CAP),
    "min_bet": (1, HIGHEST_MAX_BET),
    "max_bet": (1, HIGHEST_MAX_BET),
    "odds_multiple": (1, 100),
    "turn_seconds": (10, 300),
    "countdown_seconds": (5, 300),
    "betting_seconds": (0, 120),
    "shooter_seconds": (10, 300),
    "daily_chips": (1, HIGHEST_MAX_BET),
    "daily_hour": (0, 23),
    "rescue_chips": (0, HIGHEST_MAX_BET),
    "gift_cap": (0, WALLET_CAP),
    "gift_after_days": (0, 365),
}


@dataclass(frozen=True)
class HouseChange:
    before: House
    after: House
    behind: tuple[Place, ...]
    """The open tables that still have what was changed."""
    done: Done | None
    """None if nothing changed."""


@dataclass(frozen=True)
class PayoutChange:
    payout: str
    was: Fraction
    pays: Fraction
    odds: dict[str, Odds]
    """Under each rule set that has the bet, the server's own first. Empty if they could not be had."""
    behind: tuple[Place, ...]
    done: Done | None


class HouseRules:
    def __init__(self, journal: Journal, games: Mapping[str, Game], study: Study) -> None:
        self._journal, self._games, self._study = journal, games, study

    async def set(self, caller: Caller, typed: Mapping[str, object]) -> HouseChange:
        """Change settings, named as the fields of House are: all of them, or none."""
        values = {name: _read(name, value) for name, value in typed.items()}
        return await self._change(caller, lambda house: replace(house, **values))

    async def allow_channel(self, caller: Caller, channel_id: int | None, *, allowed: bool) -> HouseChange:
        """Add a channel to those that may have tables, or take it off. None allows every channel again."""

        def edit(house: House) -> House:
            others = tuple(other for other in house.channels if channel_id not in (other, None))
            if not allowed and channel_id is not None and channel_id not in house.channels:
                raise Refusal(
                    "That channel is not on the list. Allow the channels that may have tables instead."
                )
            return replace(house, channels=(*others, channel_id) if allowed and channel_id else others)

        return await self._change(caller, edit)

    async def set_bonus(self, caller: Caller, role_id: int, amount: str) -> HouseChange:
        chips = _number("amount", amount, 0, HIGHEST_MAX_BET)

        def edit(house: House) -> House:
            bonuses = {**house.role_bonuses, role_id: chips}
            return replace(house, role_bonuses={role: bonus for role, bonus in bonuses.items() if bonus})

        return await self._change(caller, edit)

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

        change = await self._change(
            caller, edit, f"{game_name} {payout} to {ratio(pays) if pays else 'its default'}"
        )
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
        return PayoutChange(payout, was, own.rules.pays(payout), odds, change.behind, change.done)

    async def _change(self, caller: Caller, edit: Callable[[House], House], payout: str = "") -> HouseChange:
        async def decide(draft: Draft) -> HouseChange:
            before, after = draft.house, edit(draft.house)
            _check(after)
            if before == after:
                return HouseChange(before, after, (), None)
            old, new = settings_in_words(before), settings_in_words(after)
            detail = payout or ", ".join(
                f"`{name}` to {value}" for name, value in new.items() if value != old[name]
            )
            draft.set_server(house=after)
            deed = await begin(draft, caller, Kind.PAYOUT if payout else Kind.SETTINGS, detail=detail)
            behind = []
            for place, table in draft.tables().items():
                was, now = (self._games[place.game].open(house, None, 0).terms for house in (before, after))
                if any(was[name] != value != table.state.terms[name] for name, value in now.items()):
                    behind.append(place)
            return HouseChange(before, after, tuple(behind), await done(draft, deed))

        return await self._journal.submit(caller, decide)


def settings_in_words(house: House) -> dict[str, str]:
    """Each setting but the payouts, in Discord's markup."""

    def shown(value: object) -> str:
        if isinstance(value, bool):
            return "on" if value else "off"
        return f"{value:,}" if isinstance(value, int) else str(value)

    return {name: shown(value) for name, value in vars(house).items() if name != "payouts"} | {
        "mode": house.mode or AUTO,
        "odds_multiple": str(house.odds_multiple or "3-4-5"),
        "role_bonuses": ", ".join(f"<@&{role}> +{chips:,}" for role, chips in house.role_bonuses.items())
        or "none",
        "channels": " ".join(f"<#{channel}>" for channel in house.channels) or "all",
        "manager_role": f"<@&{house.manager_role}>" if house.manager_role else "none",
        "log_channel": f"<#{house.log_channel}>" if house.log_channel else "none",
    }


def _read(name: str, typed: object) -> Any:  # noqa: ANN401
    if not isinstance(typed, str):
        return typed
    if name == "chip_name":
        text = " ".join(typed.split())
        if (
            not 0 < len(text) <= 20
            or not all(c.isalpha() or c == " " or not c.isascii() for c in text)
            or not text.isprintable()
        ):
            raise Refusal("`chip_name` is up to 20 letters or emoji, such as `coins`. Nothing was changed.")
        return House.chip_name if fold(text) == "default" else text
    if name not in _RANGES:
        return None if typed == AUTO else typed
    if fold(typed) in DEFAULT or (name == "odds_multiple" and fold(typed).removesuffix("x") == "3-4-5"):
        return getattr(House(), name)
    return _number(
        name, "0" if fold(typed) == "off" else re.sub(r"(?<=[0-9]) ?[xs]$", "", fold(typed)), *_RANGES[name]
    )


def _number(name: str, typed: str, least: int, most: int) -> int:
    try:
        amount = parse_amount(typed, allow_zero=True)
    except Refusal as refusal:
        raise Refusal(f"`{name}`: {refusal.message}") from None
    value = amount_of(amount, on_hand=0, most=most)
    if isinstance(amount, Share) or not least <= value <= most:
        raise Refusal(f"`{name}` is a number from {least} to {most:,}. Nothing was changed.")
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
    if house.betting_seconds >= house.shooter_seconds:
        raise Refusal("`shooter_seconds` must be above `betting_seconds`, or no shooter could throw in time.")
    if len(house.channels) > MOST_CHANNELS or len(house.role_bonuses) > MOST_BONUSES:
        raise Refusal(
            f"A server lists up to {MOST_CHANNELS} channels and {MOST_BONUSES} bonuses. Take one off first."
        )
    own = house.payouts.get("craps", {})
    if house.field_triple and any(own.get(payout, pays) != pays for payout, pays in FIELD_TRIPLE.items()):
        raise Refusal(
            "`field_triple` and a changed payout would disagree on what a 12 pays in the field. "
            "Turn `field_triple` off, or set the payout `field 12` to `default`."
        )
