"""What is said about the API key."""

from bot.features.admin.words.actions import answer, told
from bot.features.admin.words.questions import Question
from bot.features.api.commands import NewApiKey
from bot.features.api.http import BASE_PATH
from bot.language import _
from bot.service.events import AdminActed
from bot.text.formatting import ChipName
from bot.text.message import Message
from bot.text.refusals import Phrasebook, sentences_in

_PHRASEBOOK = Phrasebook([sentences_in("bot.features.api")])


def offer_key() -> Question:
    text = _("This makes a new API key, which only you will see. Any earlier key stops working.")
    return Question("api", text, {_("Make a key"): ""})


def revoked(acted: AdminActed, chips: ChipName) -> Message:
    return answer(acted, chips, phrasebook=_PHRASEBOOK)


def new_key(made: NewApiKey, chips: ChipName, web_url: str) -> Message:
    """Show a new key. `web_url` is empty if the host serves no web port."""
    if web_url:
        use = _(
            "Send it as `Authorization: Bearer` to `{address}`. <{document}> describes each request.",
            address=f"{web_url}{BASE_PATH}/guilds/{made.acted.guild_id}/…",
            document=f"{web_url}{BASE_PATH}/openapi.json",
        )
    else:
        use = _(
            "It does nothing until this bot's host sets `CROUPIER_WEB_PORT`, "
            "as `docs/admins/api.md` explains."
        )
    lines = [
        told(made.acted, chips, phrasebook=_PHRASEBOOK),
        f"```\n{made.key}\n```",
        _("Copy it now, as I cannot show it again. Whoever has it can give and take this server's chips."),
        use,
        _("`/casino api` again replaces it, and `/casino api action:revoke` ends it."),
    ]
    return Message("\n".join(lines), private=True)
