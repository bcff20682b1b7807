"""Reading an admin's change of a payout: which one, and to what."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from fractions import Fraction

from bot.core.chips import HIGHEST_PAYOUT
from bot.core.model import Model
from bot.core.parsing.names import fold, one_bet, unknown_bet, words
from bot.core.refusal import Refusal
from bot.core.settings import Rules

DEFAULT = ("default", "usual", "standard", "reset")

_NUMBER = r"[0-9]{1,9}(?:\.[0-9]{1,2})?"
_RATIO = re.compile(rf"(?P<wins>{_NUMBER})(?: ?(?::|/|to) ?(?P<stake>{_NUMBER}))?")


def parse_ratio(typed: str) -> Fraction | None:
    """Read `30`, `7:6` or `7 to 6`. None restores the default."""
    text = re.sub(r"(?<=[0-9])[, ](?=[0-9]{3}\b)", "", fold(typed))
    if text in DEFAULT:
        return None
    match = _RATIO.fullmatch(text)
    if match is None or not Fraction(match["stake"] or 1):
        raise Refusal("not_a_payout", typed=typed)
    pays = Fraction(match["wins"]) / Fraction(match["stake"] or 1)
    if not Fraction(1, HIGHEST_PAYOUT) <= pays <= HIGHEST_PAYOUT:
        raise Refusal("payout_out_of_range", most=HIGHEST_PAYOUT)
    return pays


def payout_named(typed: str, game: str, models: Sequence[Model]) -> str:
    """Return the line of the payouts that is meant, by its own name or by that of a bet under any of the
    models.
    """
    name = one_bet(typed)
    text, payouts = words(name), list(models[0].rules.USUAL_PAYOUTS)
    if exact := _by_its_own_name(text, payouts):
        return exact
    readings = [payout for payout in payouts if text in (words(payout).split()[0], words(payout).split()[-1])]
    for model in models:
        with suppress(Refusal):
            readings = model.payouts_of(model.parse(name))
            break
    if not readings:
        raise unknown_bet(name, game, payouts)
    if len(readings) > 1:
        raise Refusal("several_payouts", name=name, readings=readings, try_on=readings)
    return readings[0]


def is_payout_name(typed: str, rules: Rules) -> bool:
    return _by_its_own_name(words(typed), rules.USUAL_PAYOUTS) is not None


def _by_its_own_name(text: str, payouts: Iterable[str]) -> str | None:
    """Return the payout that the text names. `place 6/8` also answers to `place 6` and `place 8`."""
    for payout in payouts:
        stem, _, numbers = words(payout).rpartition(" ")
        if text in (words(payout), *(f"{stem} {number}" for number in numbers.split("/"))):
            return payout
    return None
