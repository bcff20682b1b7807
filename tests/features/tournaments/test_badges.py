import pytest

from bot.features.tournaments.rules import CHAMPION, ON_THE_PODIUM, Standing, Tier, badges_earned


@pytest.mark.parametrize(
    ("results", "champions", "podium"),
    [
        ([(1, 900), (2, 800), (3, 700), (4, 600), (5, 500)], [1], [2, 3]),
        ([(1, 900), (2, 800)], [1], []),
        ([(1, 900), (1, 900), (3, 100)], [1, 2], []),
        ([(1, 900), (1, 900)], [], []),
        ([(1, 900), (2, 0), (3, None)], [1], []),
        ([(1, 900), (2, None), (3, None)], [1], []),
    ],
    ids=["five", "second of two", "a shared win", "everyone ties", "broke", "sat out"],
)
def test_a_tournaments_badges_go_to_those_who_played_and_beat_someone(results, champions, podium):
    tiers = {None: Tier.SELDOM, 0: Tier.BUST}
    ranked = [
        Standing(place, account, account, 1_000 if stack is None else stack, tiers.get(stack, Tier.REGULAR))
        for account, (place, stack) in enumerate(results, 1)
    ]
    assert dict(badges_earned(ranked)) == {CHAMPION: champions, ON_THE_PODIUM: podium}
