"""Describing the bot's surface as plain data, so that a release's can be compared with today's."""

import json
from importlib.metadata import entry_points

import click
import discord
from pydantic import TypeAdapter

from bot.settings import Settings
from tests.released.shell import croupier

_GROUPS = (discord.AppCommandOptionType.subcommand.value, discord.AppCommandOptionType.subcommand_group.value)


def slash_commands(synced, prefix="/"):
    found = {}
    for command in synced:
        name, options = prefix + command["name"], command.get("options") or []
        if any(option["type"] in _GROUPS for option in options):
            found |= slash_commands(options, f"{name} ")
            continue
        found[name] = {
            "required": [option["name"] for option in options if option.get("required")],
            # After a mention, options are typed in order.
            "by position": {str(place): option["name"] for place, option in enumerate(options)},
            "options": {option["name"]: _slash_option(option) for option in options},
        }
    return found


def _slash_option(option):
    found = {"type": discord.AppCommandOptionType(option["type"]).name}
    if choices := option.get("choices"):
        found["choices"] = {choice["name"]: choice["value"] for choice in choices}
    if option.get("autocomplete"):
        found["autocomplete"] = True
    return found


def shell_commands():
    [script] = entry_points(group="console_scripts", name="croupier")
    group = script.load()
    commands = {f"croupier {name}": command for name, command in group.commands.items()}
    return {name: _shell_command(command) for name, command in {"croupier": group, **commands}.items()}


def _shell_command(command):
    # An argument's name is never typed, so it goes by its place.
    arguments = [parameter for parameter in command.params if isinstance(parameter, click.Argument)]
    named = {f"argument {place}": argument for place, argument in enumerate(arguments, 1)}
    named |= {flag: p for p in command.params if isinstance(p, click.Option) for flag in p.opts}
    return {
        "required": [name for name, parameter in named.items() if parameter.required],
        "parameters": {name: _shell_parameter(parameter) for name, parameter in named.items()},
    }


def _shell_parameter(parameter):
    many = parameter.multiple or parameter.nargs == -1
    found = {"takes": "nothing" if getattr(parameter, "is_flag", False) else "values" if many else "a value"}
    if isinstance(parameter.type, click.Choice):
        found["choices"] = list(parameter.type.choices)
    return found


def settings():
    found = {}
    for name, field in Settings.model_fields.items():
        variable = field.validation_alias or f"{Settings.model_config['env_prefix']}{name}".upper()
        found[variable] = {
            "field": name,
            "default": TypeAdapter(object).dump_python(field.default, mode="json"),
        }
    return found


def script_language():
    """What `croupier play --json` prints for each line. Wording may change, so `text` is only a type."""
    played = croupier("play", "--script", "language.txt", "--json", "--player", "zoë=5k")
    steps = map(json.loads, played.splitlines())
    return {f"line {step['line']}": step | {"text": type(step["text"]).__name__} for step in steps}
