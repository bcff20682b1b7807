"""The real process's memory after 500,000 bets, against its own after 50,000."""

from collections.abc import Iterator

from benchmarks.crowd import CROUPIER, crowd_at
from benchmarks.figures import Figure, medians, ratio


def measure() -> Iterator[Figure]:
    found = medians(_run)
    late, early = found["500000"], found["50000"]
    yield Figure(
        "Memory after 500,000 actions, against 50,000",
        ratio(late, early, "MB"),
        "1.2x or less",
        late <= 1.2 * early,
    )


async def _run() -> dict[str, float]:
    async with crowd_at(CROUPIER) as crowd:

        async def after(bets: int) -> float:
            await crowd.bet_flat_out(lambda: crowd.answered >= bets)
            return crowd.bot.megabytes()

        return {str(bets): await after(bets) for bets in (50_000, 500_000)}
