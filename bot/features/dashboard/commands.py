"""The dashboard's one command. Its forms send those of the other features."""

from dataclasses import dataclass

from bot.service.requests import AdminCommand

DASHBOARD = "dashboard"
"""The name of the page that a link leads to."""


@dataclass(frozen=True)
class IssueDashboardLink(AdminCommand[str]):
    """Answers with the token of a link to the dashboard."""
