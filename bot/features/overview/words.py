"""The overview in words. The labels and the findings' sentences also serve the dashboard."""

from collections.abc import Callable, Sequence
from datetime import date

from babel.dates import format_skeleton

from bot.features.overview.commands import Fed, Finding, GameFigures, GenerousPayout, LargeGrant, Overview
from bot.language import NP_, _, bet_label, current, game_label, listed, ngettext, number, pgettext, ratio
from bot.odds.exact import percent
from bot.store.totals import Cause
from bot.text.formatting import ChipName, as_label, fit, short_name
from bot.text.message import GOLD, GREEN, Attachment, Button, Card, Message, Row

_CAUSES: dict[str, str] = {
    Cause.WALLETS: NP_("cause", "New wallets"),
    Cause.DAILIES: NP_("cause", "Dailies"),
    Cause.ADMINS: NP_("cause", "Admins"),
    Cause.API: NP_("cause", "The API"),
    Cause.PRIZES: NP_("cause", "Prizes"),
    Cause.SHOP: NP_("cause", "The shop"),
    Cause.ERASURES: NP_("cause", "Erased wallets"),
    Cause.GAMES: NP_("cause", "Voided rounds"),
}
_MOST_FINDINGS = 3
_MOST_NUMBERS = 3
_SECTION_LIMIT = 1_024


def cause_label(cause: str) -> str:
    """Return the label of a key of `Overview.causes`."""
    return pgettext("cause", _CAUSES[cause]) if cause in _CAUSES else as_label(game_label(cause))


def date_label(day: date) -> str:
    """Write a day without its year: "5 Jan"."""
    return format_skeleton("MMMd", day, locale=current().locale)


def finding(found: Finding, chips: Callable[[int], str], name: Callable[[str], str] = short_name) -> str:
    """Tell a finding, as markdown. For plain text, pass `ChipName.bare` and `player_label`."""
    match found:
        case Fed():
            return ngettext(
                "{player} was given {chips} by {count} account that has staked {staked}.",
                "{player} was given {chips} by {count} accounts that have staked {staked} in all.",
                len(found.givers),
                player=name(found.receiver.name),
                chips=chips(found.chips),
                staked=chips(sum(giver.wagered for giver in found.givers)),
            )
        case GenerousPayout():
            return _(
                "At {game}, {bet} pays {pays}, so players win {share} of their stakes on average.",
                game=game_label(found.game),
                bet=bet_label(found.payout),
                pays=ratio(found.pays),
                share=percent(-found.edge),
            )
        case LargeGrant():
            shown = [f"#{action}" for action in found.actions]
            return ngettext(
                "{player} got {chips} from an admin ({actions}). A usual wallet holds {usual}.",
                "{player} got {chips} in {count} grants ({actions}). A usual wallet holds {usual}.",
                len(shown),
                player=name(found.receiver.name),
                chips=chips(found.chips),
                actions=listed(shown) if len(shown) <= _MOST_NUMBERS else f"{shown[0]} … {shown[-1]}",
                usual=chips(found.usual),
            )


def overview(figures: Overview, chips: ChipName, chart: bytes | None, rows: Sequence[Row] = ()) -> Message:
    """Answer /casino overview. `rows` are controls to go beneath it."""
    title = ngettext("The casino today", "The last {count} days", len(figures.days))
    card = _card(title, figures, chips)
    return Message(cards=(card,), attachments=_attached(chart), rows=tuple(rows), private=True)


def offer_overview(days: int) -> Message:
    """Answer where the whole channel sees it. The overview names members, so it is kept behind a button."""
    button = Button(_("Show overview"), ("overview", days))
    return Message(_("An admin can read the overview in private."), rows=([button],))


def weekly_report(figures: Overview, chips: ChipName, chart: bytes | None) -> Message:
    first, last = date_label(figures.days[0].date), date_label(figures.days[-1].date)
    card = _card(_("The week from {first} to {last}", first=first, last=last), figures, chips)
    card.footer = _("The setting weekly_report turns this off.")
    return Message(cards=(card,), attachments=_attached(chart))


def _attached(chart: bytes | None) -> tuple[Attachment, ...]:
    alt = _("A chart of the chips in circulation at the end of each day, and of the active players.")
    return (Attachment("overview.png", chart, alt),) if chart else ()


def _card(title: str, figures: Overview, chips: ChipName) -> Card:
    circulation = _(
        "**{chips}** in circulation ({change})",
        chips=chips(figures.circulation),
        change=number(figures.circulation - figures.opening, signed=True),
    )
    players = ngettext(
        "{count} active player, {new} new",
        "{count} active players, {new} new",
        figures.active,
        new=figures.new,
    )
    causes = [
        f"{cause_label(cause)}\N{NO-BREAK SPACE}{number(net, signed=True)}"
        for cause, net in figures.causes.items()
    ]
    games = [_game(game, played) for game, played in figures.games.items()]
    sections = [
        (_("Worth a look"), _findings(figures.findings, chips)),
        (_("The change, by cause"), " · ".join(causes)),
        (_("Staked → the house kept (predicted)"), fit(games, _SECTION_LIMIT)),
    ]
    return Card(
        title=title,
        description=f"{circulation}\n{players}",
        colour=GOLD if figures.findings else GREEN,
        sections=[(heading, text) for heading, text in sections if text],
        footer=None if figures.findings else _("Nothing stands out."),
    )


def _game(game: str, played: GameFigures) -> str:
    slots = {"game": cause_label(game), "staked": played.staked, "kept": played.kept}
    if played.unpriced == played.staked:
        return _("{game} {staked} → {kept}", **slots)
    slots |= {"predicted": round(played.predicted), "priced": played.staked - played.unpriced}
    if played.unpriced:
        return _("{game} {staked} → {kept} ({predicted} on the latest {priced})", **slots)
    return _("{game} {staked} → {kept} ({predicted})", **slots)


def _findings(findings: Sequence[Finding], chips: ChipName) -> str:
    """Tell a few findings. The first of each kind comes before the second of any."""
    kinds = [type(found) for found in findings]
    order = sorted(range(len(findings)), key=lambda index: kinds[:index].count(kinds[index]))
    lines = [finding(findings[index], chips) for index in order[:_MOST_FINDINGS]]
    if more := len(findings) - len(lines):
        lines.append(ngettext("… and {count} more", "… and {count} more", more))
    return fit(lines, _SECTION_LIMIT)
