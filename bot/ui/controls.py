"""Buttons, menus and forms as values.

A control's route is the name of its handler, then that handler's arguments. Old messages keep theirs for
ever. discord.py does not hold on to a stopped view or form, so all are answered by route, even
after a restart.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

import discord

from bot.core.refusal import Refusal
from bot.service.reports import UNSTAMPED, Stamp

PREFIX = "croupier"
CUSTOM_ID_LIMIT = 100
LABEL_LIMIT = 80
OPTIONS_LIMIT = 25
MOST_KEPT = 512
"""Of the latest keypads and menus, ready to send again."""

STALE_BUTTON = "That button no longer works. Use the command instead."
MOST_PAGES = 10**9

Route = tuple[object, ...]


def custom_id(route: Route) -> str:
    return ":".join(map(str, (PREFIX, *route)))


class Button(NamedTuple):
    label: str
    route: Route
    style: discord.ButtonStyle = discord.ButtonStyle.secondary
    enabled: bool = True


@dataclass(frozen=True, eq=False)
class Menu:
    placeholder: str
    route: Route
    options: Sequence[discord.SelectOption]


Row = Sequence[Button] | Menu


class _Controls(discord.ui.View):
    """Rows in the form that Discord takes. Building discord.py's items for a slip costs more than its bet."""

    def __init__(self, rows: Iterable[tuple[Button, ...] | Menu]) -> None:
        super().__init__(timeout=None)
        self._components = [_component(row) for row in rows]
        self.stop()

    def to_components(self) -> list[dict[str, Any]]:
        return self._components


def view_of(rows: Iterable[Row]) -> discord.ui.View:
    return _view_of(tuple(row if isinstance(row, Menu) else tuple(row) for row in rows if row))


_view_of = lru_cache(MOST_KEPT)(_Controls)


@lru_cache(MOST_KEPT)
def _component(row: tuple[Button, ...] | Menu) -> dict[str, Any]:
    controls: list[dict[str, Any]]
    if isinstance(row, Menu):
        controls = [
            {
                "type": discord.ComponentType.select.value,
                "custom_id": custom_id(row.route),
                "placeholder": row.placeholder,
                "options": [option.to_dict() for option in row.options[:OPTIONS_LIMIT]],
            }
        ]
    else:
        controls = [
            {
                "type": discord.ComponentType.button.value,
                "custom_id": custom_id(button.route),
                "label": button.label[:LABEL_LIMIT],
                "style": button.style.value,
                "disabled": not button.enabled,
            }
            for button in row
        ]
    return {"type": discord.ComponentType.action_row.value, "components": controls}


def form_of(title: str, route: Route, fields: Mapping[str, discord.ui.Item[Any]]) -> discord.ui.Modal:
    form = discord.ui.Modal(title=title, custom_id=custom_id(route))
    for label, field in fields.items():
        form.add_item(discord.ui.Label(text=label, component=field))
    form.stop()
    return form


def route_of(interaction: discord.Interaction) -> list[str]:
    """The route of the control that was used. Empty if it is not one of ours."""
    prefix, *route = str(_data(interaction).get("custom_id")).split(":")
    return route if prefix == PREFIX else []


def number(part: str, most: int = 2**63 - 1) -> int:
    """A number in a route. One that none of our controls could hold is refused."""
    if not re.fullmatch("[0-9]{1,19}", part) or int(part) > most:
        raise Refusal(STALE_BUTTON)
    return int(part)


def stamp_in(parts: Sequence[str]) -> Stamp:
    """The table and step that a route names."""
    if len(parts) != len(Stamp._fields):
        return UNSTAMPED
    return Stamp(number(parts[0]), number(parts[1]))


def pressed_label(press: discord.Interaction) -> str | None:
    rows = press.message.components if press.message else ()
    controls = (control for row in rows if isinstance(row, discord.ActionRow) for control in row.children)
    buttons = (control for control in controls if isinstance(control, discord.Button))
    return next((b.label for b in buttons if b.custom_id == _data(press)["custom_id"]), None)


def picked(interaction: discord.Interaction) -> str:
    """The option that was picked from a menu."""
    return str(_data(interaction)["values"][0])


def filled_in(interaction: discord.Interaction) -> dict[str, list[str]]:
    """What a form was submitted with, by the custom ID of each field."""
    fields = (label["component"] for label in _data(interaction)["components"])
    return {
        field["custom_id"]: list(filter(None, field.get("values") or [field.get("value")]))
        for field in fields
    }


def _data(interaction: discord.Interaction) -> dict[str, Any]:
    return dict(interaction.data or {})
