"""Reading what people type: forgiving about its form, never guessing at its meaning."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from rapidfuzz import process
from rapidfuzz.distance import OSA

from bot.core.refusal import Refusal, listed, one_of, quote

V = TypeVar("V")

LONGEST_BET_LIST = 600
MOST_BETS = 40

_PLAIN = str.maketrans(
    dict.fromkeys("'’‘`\N{ACUTE ACCENT}\N{MODIFIER LETTER APOSTROPHE}", "")
    | dict.fromkeys("\N{HYPHEN}\N{NON-BREAKING HYPHEN}–\N{EM DASH}−", "-")
)


def fold(text: str) -> str:
    """Drop what never matters: case, accents, apostrophes, invisible marks and extra spaces."""
    letters = unicodedata.normalize("NFD", text.casefold()).translate(_PLAIN)
    return " ".join("".join(c for c in letters if unicodedata.category(c) not in ("Mn", "Cf")).split())


def words(text: str) -> str:
    """Fold a bet's name, and space it evenly: "Six-Line 1 - 6" and "six line1-6" read the same."""
    folded = re.sub(r"(?<=[a-z])[-_](?=[a-z0-9])|(?<=[a-z])(?=[0-9])", " ", fold(text))
    return re.sub(r" ?([-/&]) ?", r"\1", folded)


def bet_list(text: str) -> list[str]:
    """Split a comma-separated list of bets."""
    if len(text) > LONGEST_BET_LIST:
        raise Refusal(f"That is over {LONGEST_BET_LIST} characters. Send the bets in two commands.")
    names = [name.strip() for name in text.split(",") if name.strip()]
    if not names:
        raise Refusal("No bet is named. Say what to bet on, with commas between several.")
    if len(names) > MOST_BETS:
        raise Refusal(f"One command takes up to {MOST_BETS} bets. Send the rest in another.")
    return names


def read_each(names: Sequence[str], read: Callable[[str], V]) -> list[V]:
    found = []
    for index, name in enumerate(names):
        with one_of(names, index):
            found.append(read(name))
    return found


def one_bet(text: str) -> str:
    name, *others = bet_list(text)
    if others:
        raise Refusal("This takes one bet at a time. Name just one.")
    return name


def nearest(typed: str, known: Iterable[str]) -> str | None:
    """The known spelling that `typed` is a slip of the fingers away from, if there is one."""
    match = process.extractOne(
        typed, list(known), scorer=OSA.normalized_similarity, processor=words, score_cutoff=0.6
    )
    return match[0] if match else None


def unknown_bet(typed: str, game: str, known: Iterable[str]) -> Refusal:
    """Refuse a name that is no bet, suggesting the one that was probably meant."""
    known, said = list(known), words(typed).split()
    guess, spellings = nearest(typed, known), {words(name) for name in known}
    if said[:1] == ["on"]:
        guess = nearest(" ".join(said[1:]), known)
    way_out = f"Did you mean `{guess}`?" if guess else f"`/{game} rules` shows how to type every bet."
    if len(said) > 1 and (said[0] in spellings or sum(word.isdigit() for word in said) > 1):
        guess, way_out = None, "If that is several bets, put commas between them."
    if re.fullmatch("0[0-9]{2}", said[0] if said else ""):
        guess, way_out = None, "After a mention, an amount is one word, such as `1000`."
    return Refusal(f"{quote(typed)} is not a {game} bet. {way_out}", try_on=guess)


def two_readings(typed: str, readings: Iterable[str]) -> Refusal:
    """Refuse text that could mean several things, naming each."""
    names = list(readings)
    return Refusal(f"{quote(typed)} could mean {listed(map(quote, names), 'or')}. Say which.", try_on=names)
