"""Buttons, menus and forms as values.

A control's route is the name of its handler, then that handler's arguments. Old messages keep theirs for
ever. discord.py does not hold on to a stopped view or form, so all are answered by route, even
after a restart.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import discord

PREFIX = "croupier"
CUSTOM_ID_LIMIT = 100
LABEL_LIMIT = 80
OPTIONS_LIMIT = 25

Route = tuple[object, ...]


def custom_id(route: Route) -> str:
    return ":".join(map(str, (PREFIX, *route)))


@dataclass(frozen=True)
class Button:
    label: str
    route: Route
    style: discord.ButtonStyle = discord.ButtonStyle.secondary
    enabled: bool = True

    def item(self, row: int) -> discord.ui.Item[Any]:
        label, name = self.label[:LABEL_LIMIT], custom_id(self.route)
        return discord.ui.Button(
            label=label, style=self.style, custom_id=name, disabled=not self.enabled, row=row
        )


@dataclass(frozen=True)
class Menu:
    placeholder: str
    route: Route
    options: Sequence[discord.SelectOption]

    def item(self, row: int) -> discord.ui.Item[Any]:
        options = list(self.options[:OPTIONS_LIMIT])
        return discord.ui.Select(
            placeholder=self.placeholder, custom_id=custom_id(self.route), options=options, row=row
        )


Row = Sequence[Button] | Menu


def view_of(rows: Iterable[Row]) -> discord.ui.View:
    view = discord.ui.View(timeout=None)
    for number, row in enumerate(rows):
        for control in [row] if isinstance(row, Menu) else row:
            view.add_item(control.item(number))
    view.stop()
    return view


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
