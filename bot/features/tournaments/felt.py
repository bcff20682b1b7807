"""A tournament's end, as the felt shows it."""

from functools import partial

from bot.core.parsing.durations import HOUR
from bot.features.tournaments.events import TournamentChanged
from bot.features.tournaments.feature import Tournaments
from bot.features.tournaments.views import TournamentView
from bot.features.tournaments.words.bulletin import bulletin
from bot.service.events import CasinoEvent
from bot.service.wallets.sessions import SESSION_SECONDS
from bot.store.records import Session, TableKey
from bot.web.felt.feature import BulletinWriter, FeatureFelt
from bot.web.felt.protocol import Bulletin

NEWS_SECONDS = HOUR
"""For how long after the end an entrant who opens a new felt is still told of it."""


class TournamentFelt(FeatureFelt):
    async def bulletin(self, key: TableKey) -> BulletinWriter | None:
        view = await self.casino.feature(Tournaments).entries.last_ended(key)
        return partial(_for_session, view) if view else None

    def outdates_bulletin(self, event: CasinoEvent) -> TableKey | None:
        return (
            event.tournament.table_key if isinstance(event, TournamentChanged) and event.milestone else None
        )


def _for_session(view: TournamentView, session: Session) -> Bulletin | None:
    """Tell everyone who had a felt open at the end, and the entrants who come soon after."""
    late_by = session.expires_at - SESSION_SECONDS - (view.tournament.ended_at or 0)
    # The end is stored in whole seconds.
    is_news = late_by < (NEWS_SECONDS if session.account in view.players else 1)
    return bulletin(view, session.account) if is_news else None
