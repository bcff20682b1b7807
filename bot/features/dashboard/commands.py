"""The dashboard's one command. Its forms send those of the other features."""

from dataclasses import dataclass

from bot.service.requests import AdminCommand


@dataclass(frozen=True)
class IssueDashboardLink(AdminCommand[str]):
    """Answers with the token of a link to the dashboard."""
