"""Log: every admin action, and undoing one."""

from collections.abc import Mapping, Sequence

from bot.core.refusal import Refusal
from bot.features.admin.commands import TakeGiftsBack, UndoAction
from bot.features.admin.undo import UNDOABLE
from bot.features.dashboard import queries
from bot.features.dashboard.desk import Action, Desk, Plan, Values
from bot.features.dashboard.pages.paging import ROWS, before, next_page
from bot.features.dashboard.protocol import Choice, Field, Form, Query, Row, Section
from bot.features.dashboard.visit import Visit, number_in, whole_number
from bot.language import N_, _
from bot.service.events import AdminActed
from bot.store.records import AdminAction, AdminKind, Player

MOST_ADMINS = 100

_KINDS: dict[str, str] = {
    "": N_("All by admins"),
    AdminKind.GIVE: N_("Chips given"),
    AdminKind.TAKE: N_("Chips taken"),
    AdminKind.SET: N_("Wallets set"),
    AdminKind.RESET: N_("Resets"),
    AdminKind.IMPORT: N_("Imports"),
    AdminKind.UNDO: N_("Actions undone"),
    AdminKind.GIFTS_BACK: N_("Gifts taken back"),
    AdminKind.BAN: N_("Bans"),
    AdminKind.UNBAN: N_("Bans lifted"),
    AdminKind.SETTINGS: N_("Settings"),
    AdminKind.PAYOUT: N_("Payouts"),
    AdminKind.CLOSE: N_("Tables closed"),
    AdminKind.SEASON: N_("Seasons"),
    queries.API_PAYMENTS: N_("Payments by other bots"),
}


async def listing(visit: Visit, query: Query, *, desks: Sequence[Desk] = ()) -> Section:
    found = await queries.actions(
        visit.books.driver,
        visit.guild_id,
        before(query),
        ROWS + 1,
        kind=query.kind,
        admin_id=whole_number(query.admin or "0", "admin"),
        target=query.account,
    )
    targets = await visit.books.players(visit.guild_id, (one.target for one in found if one.target))
    return Section(
        title=_("Admin actions"),
        rows=[_row(visit, action, targets) for action in found[:ROWS]],
        empty=_("No admin action matches.") if query.kind or query.admin else _("No admin has acted yet."),
        filters=[] if query.account or query.after else await _filters(visit, desks),
        after=next_page(found, lambda action: action.number),
    )


async def _filters(visit: Visit, desks: Sequence[Desk]) -> list[Field]:
    kinds = _KINDS | {desk.kind: desk.label for desk in desks}
    admins = await queries.admins(visit.books.driver, visit.guild_id, MOST_ADMINS)
    named = sorted((Choice(str(user), name) for user, name in admins.items()), key=lambda one: one.label)
    return [
        Field("kind", _("Show"), "choice", choices=[Choice(kind, _(label)) for kind, label in kinds.items()]),
        Field("admin", _("Done by"), "choice", choices=[Choice("", _("Anyone")), *named]),
    ]


def _row(visit: Visit, action: AdminAction, targets: Mapping[int, Player]) -> Row:
    fixed, forms = {"number": str(action.number)}, []
    title = _("Action #{number}", number=str(action.number))
    if action.kind in UNDOABLE and not action.undone:
        forms.append(Form("undo", _("Undo"), title, fixed=fixed, is_drastic=True))
    if action.kind == AdminKind.UNDO and action.short:
        forms.append(Form("finish_undo", _("Take the rest"), title, fixed=fixed, is_drastic=True))
    return Row(
        title=visit.text(_sentence(visit, action._replace(reason="", undone=0), targets)),
        note=_("Reason: {reason}", reason=action.reason) if action.reason else "",
        badge=f"#{action.number}",
        tags=[_("Undone")] if action.undone else [],
        at=action.at,
        link=f"members/{action.target}" if action.target else "",
        forms=forms,
    )


def _sentence(visit: Visit, action: AdminAction, targets: Mapping[int, Player]) -> str:
    """Tell an action without its number."""
    return visit.told(AdminActed(visit.guild_id, action, targets.get(action.target or 0))).partition(" ")[2]


async def _undo(visit: Visit, values: Values) -> Plan[AdminActed]:
    number = number_in(values, "number")
    action = await visit.books.look(
        visit.guild_id, lambda unit: unit.stored.admin_action(unit.guild_id, number)
    )
    if action is None:
        raise Refusal("no_such_action")
    targets = await visit.books.players(visit.guild_id, [action.target or 0])
    question = [_sentence(visit, action, targets), _("This reverses it, as far as the wallets allow.")]
    return Plan(UndoAction(str(number)), visit.told, question)


async def _finish_undo(visit: Visit, values: Values) -> Plan[AdminActed]:
    question = _("This takes back the gifts that the short wallets have given since, and then what they owe.")
    return Plan(TakeGiftsBack(number_in(values, "number")), visit.told, [question])


ACTIONS: dict[str, Action] = {"undo": _undo, "finish_undo": _finish_undo}
