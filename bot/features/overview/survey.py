"""Putting an overview together from the daily totals."""

from datetime import date, timedelta

from bot.core.settings import GuildSettings
from bot.features.overview import findings, queries
from bot.features.overview.commands import Day, GameFigures, Overview
from bot.features.overview.edges import Edges
from bot.features.overview.spread import spread_of
from bot.service.services import Services
from bot.service.wallets.statistics import game_of
from bot.store.totals import Total

_DAY_0 = date(1970, 1, 1)


class Survey:
    def __init__(self, services: Services) -> None:
        self._reader, self._edges = services.reader, Edges(services)

    async def of(self, guild_id: int, period: range, settings: GuildSettings) -> Overview:
        reader, driver = self._reader, self._reader.driver
        opening = await queries.circulation_before(driver, guild_id, period[0])
        active_by_day, active = await queries.active_players(driver, guild_id, period)
        totals = {kind: await queries.totals(driver, guild_id, kind, period) for kind in Total}
        edges = await self._edges.of_terms(
            {terms for day in totals[Total.EXPOSURE].values() for terms in day}
        )
        days, circulation = [], opening
        for day in period:
            own = {kind: by_day[day] for kind, by_day in totals.items()}
            circulation += sum(own[Total.CHANGE].values())
            days.append(
                Day(
                    date=_DAY_0 + timedelta(day),
                    circulation=circulation,
                    causes=own[Total.CHANGE],
                    active=active_by_day.get(day, 0),
                    new=sum(own[Total.OPENED].values()),
                    games=_games(own, edges),
                )
            )
        spread = spread_of(await queries.bands(driver, guild_id))
        usual = max(spread.median, settings.starting_chips)
        return Overview(
            days=days,
            opening=opening,
            active=active,
            spread=spread,
            findings=[
                *await findings.fed_members(reader, guild_id, period, settings.starting_chips),
                *await self._edges.generous_payouts(settings),
                *await findings.large_grants(reader, guild_id, period, usual),
            ],
        )


def _games(totals: dict[Total, dict[str, int]], edges: dict[str, float]) -> dict[str, GameFigures]:
    """Work out each game's figures from one day's totals."""
    predicted: dict[str, float] = {}
    for terms, staked in totals[Total.EXPOSURE].items():
        if terms in edges:
            game = game_of(terms)
            predicted[game] = predicted.get(game, 0) + staked * edges[terms]
    return {
        game: GameFigures(
            staked=staked,
            kept=-totals[Total.CHANGE].get(game, 0),
            predicted=predicted.get(game, 0),
            unpriced=totals[Total.UNPRICED].get(game, 0) if game in predicted else staked,
        )
        for game, staked in totals[Total.STAKED].items()
    }
