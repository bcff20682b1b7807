"""Overview: the economy over time, and what deserves a look."""

from collections.abc import Callable, Iterable
from itertools import accumulate

from bot.core.parsing.durations import DAY
from bot.features.dashboard.pages.paging import period, tone_of
from bot.features.dashboard.protocol import Chart, OverviewPage, Query, Row, Section, Series, Table, Tile
from bot.features.dashboard.visit import Visit
from bot.features.overview import words
from bot.features.overview.commands import (
    Day,
    Fed,
    Finding,
    GameFigures,
    LargeGrant,
    Overview,
    ShowOverview,
    Spread,
)
from bot.language import _, number, percent, player_label
from bot.store.totals import day_of


async def page(visit: Visit, query: Query) -> OverviewPage:
    figures = await visit.ask(ShowOverview(query.days))
    return OverviewPage(
        period=period(query),
        tiles=_tiles(figures),
        findings=Section(
            _("Worth a look"),
            [_finding(visit, found) for found in figures.findings],
            _("Nothing stands out."),
        ),
        charts=_charts(figures, visit.now),
        causes=_causes(figures),
        games=Table(
            title=_("The games"),
            headings=[_("Game"), _("Staked"), _("House kept"), _("Predicted")],
            rows=[_game(game, played) for game, played in figures.games.items()],
            empty=_("Nobody played in these days."),
            help=_("The prediction is what the house keeps on average, by the exact edge of each bet."),
        ),
        spread=_spread(figures.spread),
    )


def _tiles(figures: Overview) -> list[Tile]:
    games, change = figures.games.values(), figures.circulation - figures.opening
    staked, kept = sum(one.staked for one in games), sum(one.kept for one in games)
    moved = number(change, signed=True)
    share = percent(kept / staked if staked else 0, 1)
    return [
        Tile(
            _("Chips in circulation"), number(figures.circulation), _("{change} in these days", change=moved)
        ),
        Tile(_("Active players"), number(figures.active), _("New wallets: {count}", count=figures.new)),
        Tile(_("Staked"), number(staked), _("{chips} a day", chips=staked // len(figures.days))),
        Tile(
            _("House kept"), number(kept, signed=True), _("{share} of the stakes", share=share), tone_of(kept)
        ),
    ]


def _finding(visit: Visit, found: Finding) -> Row:
    account = found.receiver.account if isinstance(found, Fed | LargeGrant) else None
    kind = _("Gifts") if isinstance(found, Fed) else _("Grant") if account else _("Payout")
    return Row(
        words.finding(found, visit.chips.bare, player_label),
        badge=kind,
        link="gifts" if isinstance(found, Fed) else f"members/{account}" if account else "settings",
    )


def _charts(figures: Overview, now: float) -> list[Chart]:
    times = [(day_of(now) - back) * DAY for back in reversed(range(len(figures.days)))]

    def series(label: str, value: Callable[[Day], float]) -> Series:
        return Series(label, [float(value(day)) for day in figures.days])

    def so_far(label: str, values: Iterable[float]) -> Series:
        return Series(label, [float(round(total)) for total in accumulate(values)])

    played = {game: [day.games.get(game, GameFigures()) for day in figures.days] for game in figures.games}
    kept = [
        so_far(_("House kept"), (sum(one.kept for one in day.games.values()) for day in figures.days)),
        so_far(_("Predicted"), (sum(one.predicted for one in day.games.values()) for day in figures.days)),
    ]
    causes = [
        so_far(words.cause_label(cause), (day.causes.get(cause, 0) for day in figures.days))
        for cause in figures.causes
    ]
    staked = [so_far(words.cause_label(game), (day.staked for day in days)) for game, days in played.items()]
    players = [series(_("Active"), lambda day: day.active), series(_("New"), lambda day: day.new)]
    return [
        Chart(_("Chips in circulation"), times, [series(_("Chips"), lambda day: day.circulation)]),
        Chart(_("Each cause so far"), times, causes),
        Chart(_("Players each day"), times, players),
        Chart(_("Staked so far"), times, staked),
        Chart(_("The house’s take so far"), times, kept if played else []),
    ]


def _causes(figures: Overview) -> Section:
    largest = max(map(abs, figures.causes.values()), default=1)
    rows = [
        Row(
            words.cause_label(cause),
            figure=number(net, signed=True),
            tone=tone_of(net),
            share=abs(net) / largest,
        )
        for cause, net in figures.causes.items()
    ]
    total = _("These add up to {change}.", change=number(figures.circulation - figures.opening, signed=True))
    return Section(
        _("The change, by cause"), rows, _("No chips came or went in these days."), total if rows else ""
    )


def _game(game: str, played: GameFigures) -> list[str]:
    predicted = number(round(played.predicted), signed=True)
    if played.unpriced == played.staked:
        predicted = _("Not known")
    elif played.unpriced:
        predicted = _("{predicted} on {priced}", predicted=predicted, priced=played.staked - played.unpriced)
    return [words.cause_label(game), number(played.staked), number(played.kept, signed=True), predicted]


def _spread(spread: Spread) -> Section:
    most = max((bracket.wallets for bracket in spread.brackets), default=0) or 1
    rows = [
        Row(
            _("{least} to {most}", least=one.least, most=one.most)
            if one.least < one.most
            else number(one.most),
            figure=number(one.wallets),
            share=one.wallets / most,
        )
        for one in reversed(spread.brackets)
        if one.wallets
    ]
    summary = _(
        "Wallets by score, which leaves out gifts. The middle one has about {median}, "
        "and the top tenth have {share} of all scores.",
        median=spread.median,
        share=percent(spread.top_tenth),
    )
    return Section(
        _("How the chips are spread"), rows, _("Nobody is in the standings yet."), summary if rows else ""
    )
