"""What is said about the API key."""

from bot.features.admin.words.actions import answer, told
from bot.features.admin.words.questions import Question
from bot.features.api.commands import NewApiKey
from bot.features.api.http import BASE_PATH
from bot.service.events import AdminActed
from bot.text.formatting import ChipName
from bot.text.message import Message
from bot.text.refusals import Phrasebook, sentences_in

_PHRASEBOOK = Phrasebook([sentences_in("bot.features.api")])
OFFER_KEY = Question(
    "api",
    "This makes a new API key, which only you will see. Any earlier key stops working.",
    {"Make a key": ""},
)


def revoked(acted: AdminActed, chips: ChipName) -> Message:
    return answer(acted, chips, phrasebook=_PHRASEBOOK)


def new_key(made: NewApiKey, chips: ChipName, web_url: str) -> Message:
    """Show a new key. `web_url` is empty if the host serves no web port."""
    api_url = web_url + BASE_PATH
    where = (
        f"Send it as `Authorization: Bearer` to `{api_url}/guilds/{made.acted.guild_id}/…`. "
        f"<{api_url}/openapi.json> describes each request."
        if web_url
        else "It does nothing until this bot's host sets `CROUPIER_WEB_PORT`, as "
        "`docs/admins/api.md` explains."
    )
    return Message(
        f"{told(made.acted, chips, phrasebook=_PHRASEBOOK)}\n```\n{made.key}\n```\n"
        "Copy it now, as I cannot show it again. Whoever has it can give and take this server's chips.\n"
        f"{where}\n"
        "`/casino api` again replaces it, and `/casino api action:revoke` ends it.",
        private=True,
    )
