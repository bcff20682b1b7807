"""Activities: who is in each running instance, and the OAuth2 codes that say who someone is."""

import secrets

from loopback import payloads
from loopback.payloads import Json
from loopback.world import Channel

CLIENT_SECRET = "a-client-secret"  # noqa: S105


class Activities:
    def __init__(self) -> None:
        self.instances: dict[str, Json] = {}
        self.codes: dict[str, int] = {}
        """The OAuth codes that are not yet spent, each with its user."""
        self.bearers: dict[str, int] = {}
        """The user of each access token."""

    def join(self, user: int, channel: Channel | None) -> str:
        """Returns the ID of the instance in a channel, or with None, of the one in a direct message."""
        place = (
            payloads.activity_location(channel.id, channel.guild_id)
            if channel
            else payloads.activity_location(1, None)
        )
        instance_id = f"i-1-{place['id']}"
        instance = {"instance_id": instance_id, "location": place, "users": []}
        self.instances.setdefault(instance_id, instance)["users"].append(str(user))
        return instance_id

    def authorize(self, user: int) -> str:
        """The code that Discord's window gives a page once its user has agreed."""
        code = secrets.token_urlsafe()
        self.codes[code] = user
        return code

    def exchange(self, form: Json) -> tuple[Json, int]:
        """The answer of the token route, with its status. A code is good once."""
        if (form.get("client_id"), form.get("client_secret")) != (str(payloads.BOT_ID), CLIENT_SECRET):
            return {"error": "invalid_client"}, 401
        if form.get("grant_type") != "authorization_code" or form.get("code") not in self.codes:
            return {"error": "invalid_grant"}, 400
        token = secrets.token_urlsafe()
        self.bearers[token] = self.codes.pop(form["code"])
        return {"access_token": token, "token_type": "Bearer", "scope": "identify"}, 200
