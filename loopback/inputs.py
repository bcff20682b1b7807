"""What a member fills in, as Discord sends it: a command's options, and a form's fields."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from discord import AppCommandOptionType as Kind
from discord import ComponentType

from loopback import payloads
from loopback.payloads import Json
from loopback.world import Channel


class User(NamedTuple):
    id: int


class Role(NamedTuple):
    id: int


class Upload(NamedTuple):
    id: int
    name: str
    size: int
    url: str


_KINDS: dict[type, Kind] = {
    bool: Kind.boolean,
    User: Kind.user,
    Channel: Kind.channel,
    Role: Kind.role,
    Upload: Kind.attachment,
}


def command(name: str, options: Mapping[str, object], focused: str = "") -> Json:
    top, *rest = name.split()
    given = [
        {
            "name": key,
            "type": _KINDS.get(type(value), Kind.string).value,
            "value": str(value.id) if isinstance(value, User | Channel | Role | Upload) else value,
            **({"focused": True} if key == focused else {}),
        }
        for key, value in options.items()
    ]
    inner = [{"name": rest[0], "type": 1, "options": given}] if rest else given
    return {"id": "1", "name": top, "type": 1, "options": inner, **_resolved(options.values())}


def form(shown: Json, fields: Mapping[str, str | Upload]) -> Json:
    def filled(field: Json) -> Json:
        given, named = fields.get(field["custom_id"], ""), {key: field[key] for key in ("type", "custom_id")}
        value = str(given.id) if isinstance(given, Upload) else given
        is_text = field["type"] == ComponentType.text_input.value
        return named | ({"value": value} if is_text else {"values": [value] if value else []})

    labels = [{"type": one["type"], "component": filled(one["component"])} for one in shown["components"]]
    return {"custom_id": shown["custom_id"], "components": labels, **_resolved(fields.values())}


def _resolved(values: Iterable[object]) -> Json:
    """The objects that values name by their IDs."""
    found: dict[str, Json] = {}

    def add(kind: str, number: int, payload: Json) -> None:
        found.setdefault(kind, {})[str(number)] = payload

    for value in values:
        match value:
            case User(number):
                add("users", number, payloads.user(number))
                add("members", number, payloads.member({}) | {"permissions": str(payloads.PERMISSIONS)})
            case Role(number):
                add("roles", number, payloads.role(number))
            case Channel():
                add("channels", value.id, value.payload() | {"permissions": str(payloads.PERMISSIONS)})
            case Upload(number, name, size, url):
                file = {"id": str(number), "filename": name, "size": size, "url": url, "proxy_url": url}
                add("attachments", number, file)
    return {"resolved": found} if found else {}
