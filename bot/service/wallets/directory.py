"""What the casino must ask about servers and their members."""

from collections.abc import Collection, Mapping

MOST_ASKED = 100


class Directory:
    """This one knows of no change. A front end that knows better overrides it."""

    async def news_of(
        self, guild_id: int, user_ids: Collection[int], *, sure: bool
    ) -> Mapping[int, str | None]:
        """Of up to MOST_ASKED users, any news: their name now, or None if they have left.

        With `sure`, it must cover them all, or raise the Refusal "members_unknown".
        """
        return {}

    def has_removed_the_bot(self, guild_id: int) -> bool:
        """Asked just before a server's data is deleted, in case the books have missed the bot's return."""
        return True
