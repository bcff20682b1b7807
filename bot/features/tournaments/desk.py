"""Tournaments on the dashboard: those that are on, and creating, starting and cancelling one."""

from bot.core.refusal import Refusal
from bot.core.settings import TIME_ZONE
from bot.features.dashboard.desk import Desk, Plan, Values
from bot.features.dashboard.protocol import Choice, Field, Form, Row, Section
from bot.features.dashboard.visit import Visit, number_in
from bot.features.tournaments.commands import CancelTournament, CreateTournament, StartTournament
from bot.features.tournaments.queries import Stage, Tournament
from bot.features.tournaments.views import TournamentView
from bot.features.tournaments.words import messages
from bot.language import N_, _, game_label, ngettext, number
from bot.service.requests import Channel
from bot.store.unit_of_work import UnitOfWork
from bot.text.formatting import as_label

_STAGES: dict[str, str] = {
    Stage.SIGN_UP: N_("Sign-up"),
    Stage.STARTING: N_("Starting"),
    Stage.RUNNING: N_("Running"),
}


async def _live(visit: Visit) -> list[Tournament]:
    async def read(unit: UnitOfWork) -> list[Tournament]:
        return unit.live(Tournament)

    return await visit.books.look(visit.guild_id, read)


async def _section(visit: Visit) -> Section:
    return Section(
        title=_("Tournaments"),
        rows=[_row(visit, one) for one in sorted(await _live(visit), key=lambda one: one.starts_at or 0)],
        empty=_("No tournament is on."),
        forms=[Form("create_tournament", _("Create"), _("A new tournament"), _fields(visit))],
    )


def _row(visit: Visit, one: Tournament) -> Row:
    where = _("{game} in {channel}", game=game_label(one.game), channel=f"<#{one.channel_id}>")
    title, fixed = as_label(visit.text(where)), {"tournament": str(one.id)}
    start = Form("start_tournament", _("Start now"), title, fixed=fixed)
    cancel = Form("cancel_tournament", _("Call off"), title, fixed=fixed, is_drastic=True)
    repeats = _("Every day") if one.repeat_days == 1 else _("Every week")
    return Row(
        title=title,
        note=ngettext(
            "{count} entrant · entry {entry} · rounds {rounds}",
            "{count} entrants · entry {entry} · rounds {rounds}",
            len(one.entrants),
            entry=one.entry,
            rounds=one.rounds,
        ),
        tags=[_(_STAGES[one.stage]), *([repeats] if one.repeat_days else [])],
        figure=_("Pot {chips}", chips=number(one.pot)),
        at=one.starts_at,
        forms=[start, cancel] if one.stage == Stage.SIGN_UP else [cancel],
    )


def _fields(visit: Visit) -> list[Field]:
    offered = filter(visit.settings.offers, visit.casino.table_games)
    games = [Choice(game, as_label(game_label(game))) for game in offered]
    when = _(
        "Such as 20:00 or friday 8pm, in {zone}. Leave it empty to start it yourself.",
        zone=visit.settings[TIME_ZONE],
    )
    repeats = [Choice("", _("Never")), Choice("daily", _("Daily")), Choice("weekly", _("Weekly"))]
    return [
        Field("game", _("Game"), "choice", choices=games, is_required=True),
        Field("channel", _("Channel"), "choice", choices=visit.channel_choices, is_required=True),
        Field("rounds", _("Rounds"), value="10", help=_("How many spins, throws or deals"), is_required=True),
        Field(
            "stack", _("Stack"), help=_("The tournament chips that everyone starts with: 1,000 by default")
        ),
        Field("entry", _("Entry"), help=_("What each entrant pays into the pot. Leave it out for free")),
        Field("prize", _("Prize"), help=_("What the house adds to the pot")),
        Field("starts_at", _("Starts at"), help=when),
        Field("repeat", _("Repeat"), "choice", choices=repeats),
    ]


async def _create(visit: Visit, values: Values) -> Plan[TournamentView]:
    channel = visit.channel(number_in(values, "channel"))
    create = CreateTournament(
        game=values.get("game", ""),
        rounds=values.get("rounds", ""),
        entry=values.get("entry") or None,
        prize=values.get("prize") or None,
        stack=values.get("stack") or None,
        starts_at=values.get("starts_at") or None,
        repeat=values.get("repeat") or None,
        posts_card=True,
    )
    said = _("The sign-up is open in {channel}.", channel=f"<#{channel.id}>")
    return Plan(create, lambda _view: said, channel=channel)


async def _channel_of(visit: Visit, values: Values) -> Channel:
    """Return a tournament's channel while it is on, so that an old page cannot act on the next one there."""
    wanted = number_in(values, "tournament")
    for one in await _live(visit):
        if one.id == wanted:
            return visit.channel(one.channel_id)
    raise Refusal("dashboard_out_of_date")


async def _start(visit: Visit, values: Values) -> Plan[TournamentView]:
    return Plan(
        StartTournament(), lambda _view: messages.starting().text, channel=await _channel_of(visit, values)
    )


async def _cancel(visit: Visit, values: Values) -> Plan[TournamentView]:
    question = _("This calls the tournament off, with any repeats, and returns every entry.")
    return Plan(
        CancelTournament(),
        lambda _view: messages.cancelled().text,
        [question],
        await _channel_of(visit, values),
    )


DESK = Desk(
    kind="tournament",
    label=N_("Tournaments"),
    section=_section,
    actions={"create_tournament": _create, "start_tournament": _start, "cancel_tournament": _cancel},
)
