"""Roulette bets as people type them."""

import re
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache

from bot.core.bets import Choice
from bot.core.parsing.names import bare, bet_list, misspelt_bet, read_each, two_readings, unknown_bet
from bot.core.refusal import Refusal
from bot.games.roulette.rules.bets import Bet, Kind
from bot.games.roulette.rules.calls import SECTORS, SNAKE, finale, neighbours
from bot.games.roulette.rules.names import CALL_NAMES, KIND_NAMES, meanings
from bot.games.roulette.rules.rule_sets import RULE_SETS, RouletteRules
from bot.games.roulette.rules.wheel import DOUBLE_ZERO, colour

_EVERY_BET = tuple(dict.fromkeys(bet for rule_set in RULE_SETS.values() for bet in rule_set.bets))

_NUMBERED = (
    Kind.STRAIGHT,
    Kind.SPLIT,
    Kind.STREET,
    Kind.TRIO,
    Kind.CORNER,
    Kind.SIX_LINE,
    Kind.DOZEN,
    Kind.COLUMN,
)

_NEIGHBOURS = re.compile(
    r"neighbou?rs?(?: of| on)?(?: ([0-9]+))?|([0-9]+) (?:and |with )?(?:its )?neighbou?rs"
)
COUNTED_NEIGHBOURS = (
    r"(?P<number>(?:double )?[0-9]+)(?: red| black)? (?P<link>and|with|,) (?:its )?(?P<count>[1-9]) "
    r"neighbou?rs?(?: (?:on )?(?:each|either) side)?(?! of\b| [0-9]+(?:$| [,;]| and| then))"
)
"""In "17 and 2 neighbours", the 2 is a count and no pocket. Before "neighbours of 5", it is an amount."""
_RANGE = re.compile(r"([0-9]+) (?:to|through|thru) ([0-9]+)")
_FINALE = re.compile(r"finale?s?(?: ([0-9]+))?")
_COLOURED = re.compile(r"([0-9]+) (red|black|green)")
_NAME_AND_NUMBERS = re.compile(r"(?P<name>[a-z ]*?) ?(?P<numbers>[0-9]+(?:[-/ ][0-9]+)*)?")


@lru_cache(maxsize=4_096)
def parse_bets(typed: str, rules: RouletteRules) -> Sequence[Choice[Bet]]:
    """Read a comma-separated list of bets that these rules allow."""
    return tuple(read_each(bet_list(typed), lambda name: parse_bet(name, rules)))


@lru_cache(maxsize=4_096)
def parse_bet(typed: str, rules: RouletteRules) -> Choice[Bet]:
    if choice := find_bet(typed, rules):
        return choice
    raise unknown(typed, rules)


def unknown(typed: str, rules: RouletteRules) -> Refusal:
    # Nothing can be laid here, so "no 7" is likely to be "no. 7".
    if number := re.fullmatch("no ([0-9]+)", bare(typed)):
        with suppress(Refusal):
            return misspelt_bet(typed, "roulette", [parse_bet(number[1], rules).name])
    return unknown_bet(typed, "roulette", _spellings(typed, rules))


def find_bet(typed: str, rules: RouletteRules) -> Choice[Bet] | None:
    """Read one bet as `parse_bet` does, but return None for words that roulette does not know."""
    text, *others = meanings(typed, rules)
    if others:
        raise two_readings(typed, (text, *others))
    text = _without_count(typed, _without_colour(typed, text, rules), rules)
    if call := _call(typed, text, rules):
        return call
    kind: Kind | None
    match = _NAME_AND_NUMBERS.fullmatch(text)
    if text in KIND_NAMES:
        kind, numbers = KIND_NAMES[text], ""
    elif match and match["numbers"] and match["name"] in (*KIND_NAMES, ""):
        kind, numbers = KIND_NAMES.get(match["name"]), match["numbers"]
    else:
        return None
    readings = _readings(kind, numbers, rules)
    if ends := _RANGE.fullmatch(bare(typed)):
        # "1 to 4" is not the split 1-4, and "3 to 1" is a payout.
        run = tuple(range(int(ends[1]), int(ends[2]) + 1))
        if not (readings := [bet for bet in readings if bet.pockets == run and len(run) > 1]):
            raise Refusal("roulette.not_a_range", typed=typed)
    allowed = [bet for bet in readings if bet in rules.rule_set.bets]
    if not readings:
        shape = "several" if kind is None else kind.name.lower() if kind in _NUMBERED else "plain"
        raise Refusal("roulette.not_on_felt", typed=typed, kind=kind, shape=f"roulette.shape_{shape}")
    if not allowed:
        raise Refusal(
            "roulette.not_in_rule_set",
            bet=readings[0].name,
            rules=rules.name,
            about=f"roulette.about_{rules.name}",
        )
    names = [bet.name for bet in allowed]
    if kind is None and " " in numbers:
        names.append(numbers.replace(" ", ", "))
    if len(names) > 1:
        raise two_readings(typed, names)
    return Choice.of(allowed[0])


def parse_pocket(digits: str, rules: RouletteRules) -> int:
    pocket = DOUBLE_ZERO if digits == "00" else int(digits[:3])
    if len(digits) > 2 or pocket not in rules.rule_set.wheel:
        if DOUBLE_ZERO in rules.rule_set.wheel:
            raise Refusal("roulette.not_on_american_wheel", typed=digits)
        lowest = 0 if Bet(Kind.STRAIGHT, (0,)) in rules.rule_set.bets else 1
        raise Refusal("roulette.not_on_wheel", typed=digits, lowest=lowest)
    return pocket


def straights_in_range(typed: str, rules: RouletteRules) -> list[str]:
    """List the straight bets from one number to another, or none if the words are no such range.

    With a hyphen, a range counts only if it is also a bet on those very numbers: "17-20" is a split.
    """
    if not (ends := re.fullmatch("([0-9]{1,2})(-| to | through | thru )([0-9]{1,2})", typed)):
        return []
    run = tuple(range(int(ends[1]), int(ends[3]) + 1))
    straights = [Bet(Kind.STRAIGHT, (pocket,)) for pocket in run]
    is_range = len(run) > 1 and (ends[2] != "-" or any(bet.pockets == run for bet in _EVERY_BET))
    if ends[1] == "00" or not is_range or any(bet not in rules.rule_set.bets for bet in straights):
        return []
    return [bet.name for bet in straights]


def names_bets(typed: str) -> bool:
    """Whether the text could be a command's whole `on`, under any rule set."""
    for name in RULE_SETS:
        with suppress(Refusal):
            return bool(parse_bets(typed, RouletteRules(name=name)))
    return False


def _call(typed: str, text: str, rules: RouletteRules) -> Choice[Bet] | None:
    rule_set = rules.rule_set
    around, ending = _NEIGHBOURS.fullmatch(text), _FINALE.fullmatch(text)
    if not (around or ending or text in CALL_NAMES):
        return None
    if not rule_set.has_calls:
        raise Refusal("roulette.no_call_bets", rules=rules.name, about=f"roulette.about_{rules.name}")
    if around:
        if not (digits := around[1] or around[2]):
            raise Refusal("roulette.neighbours_need_number")
        return neighbours(parse_pocket(digits, rules), rule_set.wheel)
    if ending:
        if len(ending[1] or "") != 1:
            raise Refusal("roulette.finale_needs_digit", typed=typed)
        return finale(int(ending[1]))
    if not rule_set.has_sectors and CALL_NAMES[text] is not SNAKE:
        raise Refusal("roulette.needs_single_zero", typed=typed)
    return CALL_NAMES[text]


def _without_colour(typed: str, text: str, rules: RouletteRules) -> str:
    """Drop the colour from words such as "17 black". Refuse a colour that is not the number's."""
    if not (match := _COLOURED.fullmatch(text)):
        return text
    digits, said = match.groups()
    if said != (its := colour(parse_pocket(digits, rules))):
        raise Refusal(
            "roulette.wrong_colour",
            typed=typed,
            number=digits,
            colour=f"roulette.is_{its}",
            try_on=(digits, said),
        )
    return digits


def _without_count(typed: str, text: str, rules: RouletteRules) -> str:
    if not (match := re.fullmatch(COUNTED_NEIGHBOURS, text)):
        return text
    number = _without_colour(typed, text[: match.start("link")].strip(), rules)
    around, apart = f"neighbours {number}", f"straight {number}, neighbours {match['count']}"
    if match["count"] != "2":
        raise Refusal("roulette.neighbours_are_two", typed=typed, number=number, try_on=(around, apart))
    if match["link"] == ",":
        raise two_readings(typed, (around, apart))
    return around


def _readings(kind: Kind | None, numbers: str, rules: RouletteRules) -> list[Bet]:
    """List every bet, under any rules, that a name and its numbers could mean."""
    # Dealers call a trio a street, and the first four a corner.
    kinds = {Kind.STREET: (kind, Kind.TRIO), Kind.CORNER: (kind, Kind.FIRST_FOUR), None: tuple(Kind)}
    bets = [bet for bet in _EVERY_BET if bet.kind in kinds.get(kind, (kind,))]
    if not numbers:
        return [bet for bet in bets if bet.kind is kind and kind not in _NUMBERED]
    if kind in (Kind.DOZEN, Kind.COLUMN) and numbers.isdigit():
        return [bet for bet in bets if bet.name == f"{kind} {numbers}"]
    pockets = tuple(sorted(parse_pocket(digits, rules) for digits in re.split("[-/ ]", numbers)))
    if kind is Kind.STREET and len(pockets) == 1:
        return [bet for bet in bets if bet.kind is kind and pockets[0] in bet.pockets]
    by_ends = len(pockets) == 2 and (kind is not None or "-" in numbers)
    return [bet for bet in bets if bet.pockets == pockets or (by_ends and _spans(bet, pockets, kind))]


def _spans(bet: Bet, ends: tuple[int, ...], named: Kind | None) -> bool:
    """Whether "a-b" names the bet by its lowest and highest numbers."""
    first, last = bet.pockets[0], bet.pockets[-1]
    unbroken = len(bet.pockets) == last - first + 1
    return (first, last) == ends and 0 <= first < last and (unbroken or bet.kind in (named, Kind.CORNER))


def _spellings(text: str, rules: RouletteRules) -> list[str]:
    """List names to suggest for a misspelt bet. One with numbers needs those numbers to be typed."""
    numbers = set(re.findall("[0-9]+", text))
    names = [bet.name for bet in rules.rule_set.bets]
    if rules.rule_set.has_calls:
        names += [
            *SECTORS,
            SNAKE.name,
            *(f"{call} {number}" for call in ("neighbours", "finale") for number in numbers),
        ]
    return [name for name in names if set(re.findall("[0-9]+", name)) in (numbers, set())]
