"""Custom IDs: writing a route into one, and reading what a used control says."""

import re
from collections.abc import Sequence
from typing import Any

import discord
from discord import ui

from bot.core.refusal import Refusal
from bot.service.access import LARGEST_NUMBER
from bot.service.views import StepId
from bot.text.message import Route

PREFIX = "croupier"
CUSTOM_ID_LIMIT = 100


def custom_id(route: Route) -> str:
    return ":".join(map(str, (PREFIX, *route)))


def route_of(interaction: discord.Interaction) -> list[str]:
    """Return the route of the control that was used, which is empty if the control is not ours."""
    prefix, *route = str(_data(interaction).get("custom_id")).split(":")
    return route if prefix == PREFIX else []


def number(part: str) -> int:
    """Read a number in a route. One that none of our controls could hold is refused."""
    if not re.fullmatch("[0-9]{1,19}", part) or int(part) > LARGEST_NUMBER:
        raise Refusal("unknown_button")
    return int(part)


def step_in(parts: Sequence[str]) -> StepId:
    """Read the table and step that a route names."""
    if len(parts) != len(StepId._fields):
        raise Refusal("unknown_button")
    return StepId(table_id=number(parts[0]), step=number(parts[1]))


def pressed_label(press: discord.Interaction) -> str | None:
    view = ui.LayoutView.from_message(press.message) if press.message else ui.LayoutView()
    buttons = (control for control in view.walk_children() if isinstance(control, ui.Button))
    return next((b.label for b in buttons if b.custom_id == _data(press)["custom_id"]), None)


def picked(interaction: discord.Interaction) -> str:
    """Return the option that was picked from a menu."""
    return str(_data(interaction)["values"][0])


def filled_in(interaction: discord.Interaction) -> dict[str, list[str]]:
    """Return what a form was submitted with, by the custom ID of each field."""
    fields = (label["component"] for label in _data(interaction)["components"])
    return {
        field["custom_id"]: list(filter(None, field.get("values") or [field.get("value")]))
        for field in fields
    }


def uploaded(interaction: discord.Interaction, field: str) -> list[discord.Attachment]:
    """Return the files that a form was submitted with."""
    files = _data(interaction).get("resolved", {}).get("attachments", {})
    # discord.py builds them only for a form that it remembers, and ours are answered after a restart too.
    state = interaction.client._connection
    return [discord.Attachment(data=files[file], state=state) for file in filled_in(interaction)[field]]


def _data(interaction: discord.Interaction) -> dict[str, Any]:
    return dict(interaction.data or {})
