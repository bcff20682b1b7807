"""/casino setup: a few questions, one at a time, in one private message."""

from collections.abc import Callable, Sequence
from enum import StrEnum, auto

from bot.core.settings import GuildSettings
from bot.language import listed
from bot.text.formatting import ChipName, fit
from bot.text.message import GOLD, Button, Card, Field, Form, Menu, Message, Row, Style, opening

ROUTE = "setup"
SHOW, FORM, FILLED, HERE, PICK, NONE = "show", "form", "filled", "here", "pick", "none"
"""What a control does at its step. Any other word in that place names one of the step's PRESETS."""
FILES = "files"


class Step(StrEnum):
    CHANNEL = auto()
    STAKES = auto()
    NAME = auto()
    LOG = auto()
    IMPORT = auto()
    DONE = auto()

    def plus(self, steps: int) -> "Step":
        return list(Step)[list(Step).index(self) + steps]


_STAKES = {
    "starting_chips": "A new wallet holds",
    "min_bet": "The least on a spot",
    "max_bet": "The most on a spot",
    "daily_chips": "The daily gives",
    "rescue_chips": "A broke player gets each hour",
}
_NAMES = {"chip_name": "Chips are called", "chip_singular": "One of them is called"}

PRESETS: dict[Step, dict[str, dict[str, str]]] = {
    Step.STAKES: {
        "Friendly": dict(zip(_STAKES, ("1,000", "1", "100", "250", "50"), strict=True)),
        "Standard": {name: f"{getattr(GuildSettings, name):,}" for name in _STAKES},
        "High": dict(zip(_STAKES, ("100,000", "100", "10,000,000", "25,000", "5,000"), strict=True)),
    },
    Step.NAME: {name: {"chip_name": name} for name in ("chips", "coins", "credits", "🪙")},
}
"""The settings that each button changes, by its label."""

Asked = tuple[str, str, Sequence[Row]]
"""A step's title, text and controls."""


START_SETUP = Button("Set the casino up", (ROUTE, Step.CHANNEL, SHOW))


def page(step: Step, settings: GuildSettings, news: str = "") -> Message:
    """`news` tells what the step before did."""
    title, text, rows = _STEPS[step](settings)
    number, steps = list(Step).index(step) + 1, len(Step) - 1
    card, moves = Card(title=title, description=text, colour=GOLD), []
    if step is not Step.CHANNEL:
        moves.append(Button("Back", (ROUTE, step.plus(-1), SHOW)))
    if step is not Step.DONE:
        moves.append(Button("Skip", (ROUTE, step.plus(1), SHOW)))
        card.footer = f"Step {number} of {steps}. Each choice takes effect at once."
    return Message(news, (card,), rows=(*rows, moves), private=True, in_place=True)


def form(step: Step, settings: GuildSettings) -> Message:
    """A field that is left empty stays as it is."""
    if step is Step.IMPORT:
        title, fields = (
            "Import balances",
            [
                Field(FILES, "A workbook, or CSV, JSON or zip files", most_files=3),
                Field("column", "The balances' column, if it is not plain", "Such as: wallet, bank", 200),
            ],
        )
    elif step is Step.STAKES:
        title = "Your own stakes"
        fields = [Field(name, label, f"{getattr(settings, name):,}", 30) for name, label in _STAKES.items()]
    else:
        title = "Your own name"
        fields = [Field(name, label, getattr(settings, name), 100) for name, label in _NAMES.items()]
    return opening(Form(title, (ROUTE, step, FILLED), fields))


def lacking(channel_id: int, permissions: Sequence[str]) -> str:
    return (
        f"⚠️ I cannot deal in <#{channel_id}> until I have {listed(permissions)} there." if permissions else ""
    )


def _where(settings: GuildSettings) -> str:
    return fit((f"<#{channel}>" for channel in settings.channels), 1_000, ", ") or "every channel"


def _channel(settings: GuildSettings) -> Asked:
    route = (ROUTE, Step.CHANNEL)
    effect = "A channel that you pick is added." if settings.channels else "Pick one to keep the games there."
    return (
        "Where may people play?",
        f"Tables can now open in {_where(settings)}. {effect}",
        [
            [Button("This channel", (*route, HERE), Style.PRIMARY), Button("Every channel", (*route, NONE))],
            Menu("Another channel", (*route, PICK), of_channels=True),
        ],
    )


def _in_words(stakes: dict[str, str]) -> str:
    words = (
        "start with {starting_chips}, bet {min_bet} to {max_bet}, daily {daily_chips}, rescue {rescue_chips}"
    )
    return words.format_map(stakes)


def _own_stakes(settings: GuildSettings) -> str:
    return _in_words({name: f"{getattr(settings, name):,}" for name in _STAKES})


def _stakes(settings: GuildSettings) -> Asked:
    presets = (f"**{label}:** {_in_words(stakes)}" for label, stakes in PRESETS[Step.STAKES].items())
    lines = [
        f"Now: {_own_stakes(settings)}.\n",
        *presets,
        "\nWallets that are already open keep their chips, unless you `/casino reset` them.",
    ]
    return "How high are the stakes?", "\n".join(lines), [_choices(Step.STAKES)]


def _name(settings: GuildSettings) -> Asked:
    text = f"A balance now reads **{ChipName.of(settings)(1_000)}**. Any word, sign or emoji will do."
    return "What are chips called here?", text, [_choices(Step.NAME)]


def _choices(step: Step) -> Row:
    return [
        *(Button(label, (ROUTE, step, label)) for label in PRESETS[step]),
        Button("My own…", (ROUTE, step, FORM)),
    ]


def _log(settings: GuildSettings) -> Asked:
    route = (ROUTE, Step.LOG)
    now = f"It is now <#{settings.log_channel}>." if settings.log_channel else "There is none now."
    return (
        "Where do I log admin actions?",
        f"I post there each change to a wallet, ban and change of settings, with who did it. {now} "
        "Only someone with Manage Server can change this.",
        [Menu("The log channel", (*route, PICK), of_channels=True), [Button("No log", (*route, NONE))]],
    )


def _import(_: GuildSettings) -> Asked:
    return (
        "Coming from another bot?",
        "Bring its balances as a workbook, CSV or JSON file with each member's ID and balance. "
        "You see a preview before anything changes, and `/casino undo` reverses it.",
        [[Button("Import a file…", (ROUTE, Step.IMPORT, FORM), Style.PRIMARY)]],
    )


def _done(settings: GuildSettings) -> Asked:
    log = f"<#{settings.log_channel}>" if settings.log_channel else "none"
    return (
        "The casino is open",
        f"**Where:** {_where(settings)}\n"
        f"**Stakes:** {_own_stakes(settings)}\n"
        f"**A new wallet:** {ChipName.of(settings)(settings.starting_chips)}\n"
        f"**Log:** {log}\n\n"
        "Send your members to `/help`. When you want more:\n"
        "- `/tournament create` plans a casino night.\n"
        "- `/shop add` sells a role for chips.\n"
        "- `/casino streak` makes the daily grow.\n"
        "- `/casino limits` makes a high-rollers' channel.\n"
        "- `/casino manager` lets a role help you.\n"
        "- `/casino api` lets other bots pay in chips.",
        [],
    )


_STEPS: dict[Step, Callable[[GuildSettings], Asked]] = {
    Step.CHANNEL: _channel,
    Step.STAKES: _stakes,
    Step.NAME: _name,
    Step.LOG: _log,
    Step.IMPORT: _import,
    Step.DONE: _done,
}
