"""The servers' scheduled events, of the external kind."""

from loopback import payloads
from loopback.payloads import Json

MOST_EVENTS = 100


class ScheduledEvents:
    def __init__(self) -> None:
        self.listed: dict[int, Json] = {}
        self.forbidden: set[int] = set()
        """The servers on which the bot lacks Create Events."""
        self.requests: list[tuple[str, int]] = []
        """The method and the server of each request that was not made to fail."""

    def on(self, guild_id: int) -> list[Json]:
        return [event for event in self.listed.values() if event["guild_id"] == str(guild_id)]

    def serve(self, method: str, guild_id: int, rest: list[str], body: Json) -> tuple[object, int]:
        """Return the answer to a request, and its status."""
        self.requests.append((method, guild_id))
        if method == "GET":
            return self.on(guild_id), 200
        if guild_id in self.forbidden:
            return _error(50013), 403
        if method == "DELETE":
            return (None, 204) if self.listed.pop(int(rest[0]), None) else (_error(10070), 404)
        if not (body.get("scheduled_end_time") and body.get("entity_metadata", {}).get("location")):
            return _error(50035), 400
        if len(self.on(guild_id)) >= MOST_EVENTS:
            return _error(30038), 400
        event_id = payloads.snowflake()
        own = {"id": str(event_id), "guild_id": str(guild_id), "creator_id": str(payloads.BOT_ID)}
        self.listed[event_id] = body | own | {"status": 1, "entity_id": None, "channel_id": None}
        return self.listed[event_id], 200


def _error(code: int) -> Json:
    return {"message": f"Error {code}", "code": code}
