"""Changing a server's settings and payouts. A change reaches the next table, never an open one."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction

from bot.core.chips import HIGHEST_MAX_BET, ratio
from bot.core.game import Game
from bot.core.house import House
from bot.core.payouts import parse_ratio, payout_named
from bot.core.refusal import Refusal
from bot.odds.exact import Odds
from bot.service.deeds import Done, Journal, begin, done
from bot.service.reports import Caller
from bot.service.setting_values import check_house, read_number, read_setting, settings_in_words
from bot.service.study import Study
from bot.store.draft import Draft
from bot.store.records import Kind, Place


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
        values = {name: read_setting(name, value) for name, value in typed.items()}
        return await self._change(caller, lambda house: replace(house, **values))

    async def allow_channel(self, caller: Caller, channel_id: int | None, *, allowed: bool) -> HouseChange:
        """Add a channel to those that may have tables, or take it off. None allows every channel again."""

        def edit(house: House) -> House:
            others = tuple(other for other in house.channels if channel_id not in (other, None))
            if not allowed and channel_id is not None and channel_id not in house.channels:
                raise Refusal(
                    "That channel is not on the list. Allow the channels that may have tables instead."
                )
            if not allowed and not others:
                raise Refusal(
                    "With no channel listed, every channel is allowed. Allow another first, "
                    "or use `/casino channel` alone for all."
                )
            return replace(house, channels=(*others, channel_id) if allowed and channel_id else others)

        return await self._change(caller, edit)

    async def set_bonus(self, caller: Caller, role_id: int, amount: str) -> HouseChange:
        chips = read_number("amount", amount, 0, HIGHEST_MAX_BET)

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
            check_house(after)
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
            old_log = before.log_channel if before.log_channel != after.log_channel else None
            return HouseChange(
                before, after, tuple(behind), replace(await done(draft, deed), old_log=old_log)
            )

        return await self._journal.submit(caller, decide)
