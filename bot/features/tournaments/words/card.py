"""A tournament's own card: the sign-up, then the live standings, then how it ended."""

from collections.abc import Sequence

from bot.core.table import FEWEST_ENTRANTS
from bot.features.tournaments.queries import Entrant, Stage
from bot.features.tournaments.rules import PODIUM_FROM, Tier, shares
from bot.features.tournaments.views import TournamentView, Winners
from bot.features.tournaments.words.table import tier_note
from bot.language import N_, _, listed
from bot.text.formatting import ChipName, bold, counted, fit, moment, named_or_counted, placed, short_name
from bot.text.message import GOLD, GREEN, SLATE, Button, Card, Message, Row, Style
from bot.text.table.game_words import GameWords
from bot.text.table.players import PAGE, paged

_UNDER_HALF = {
    "spin": N_("You have bet in under half of the spins, so your stack ranks lower."),
    "throw": N_("You have bet in under half of the throws, so your stack ranks lower."),
    "round": N_("You have bet in under half of the rounds, so your stack ranks lower."),
}
_BET_IN_HALF = {
    "spin": N_("Bet in at least half of the spins, or you rank below those who do."),
    "throw": N_("Bet in at least half of the throws, or you rank below those who do."),
    "round": N_("Bet in at least half of the rounds, or you rank below those who do."),
}


def title(words: GameWords) -> str:
    return _("{game} tournament", game=_(words.title))


def card(view: TournamentView, words: GameWords) -> Message:
    """For the channel."""
    tournament = view.tournament
    if tournament.stage == Stage.SIGN_UP:
        return _sign_up(view, words)
    if tournament.stage in (Stage.STARTING, Stage.CANCELLED):
        text = (
            "It starts as soon as the table is free."
            if tournament.stage == Stage.STARTING
            else "It was cancelled."
        )
        return Message("", (Card(title=title(words), description=text, colour=SLATE),))
    more = Button("All standings", ("tournament", "standings", tournament.id, 0))
    rows = ([more],) if len(tournament.entrants) > PAGE else ()
    return Message("", (_standings(view, words, view.ranked[:PAGE]),), rows=rows)


def standings(view: TournamentView, words: GameWords, user_id: int, page: int = 0) -> Message:
    """For one member, with their own place."""
    tournament = view.tournament
    if tournament.stage not in (Stage.RUNNING, Stage.FINISHED):
        public = card(view, words)
        return Message("", public.cards, rows=public.rows, private=True)
    shown, rows = paged(view.ranked, page, lambda number: ("tournament", "standings", tournament.id, number))
    own = [one for one in view.ranked if view.players[one.account].user_id == user_id and one not in shown]
    table = _standings(view, words, [*shown, *own])
    return Message(_warning(view, words, user_id), (table,), rows=rows, private=True, in_place=True)


def winners(found: Winners, chips: ChipName) -> Message:
    lines = []
    for view in found.tournaments:
        past, first = view.tournament, [entrant for entrant in view.ranked if entrant.place == 1]
        prize = f" and {chips(sum(entrant.prize for entrant in first))}" * bool(past.pot)
        lines.append(
            f"<t:{past.ended_at}:d> 🏆 {names(view, first)} won {past.game}{prize}, "
            f"among {counted(len(past.entrants), 'player')}."
        )
    text = "\n".join(lines) or "No tournament has been won here yet. `/tournament create` opens one."
    turns = [
        Button("Previous", ("tournament", "winners", found.page - 1), enabled=found.page > 0),
        Button("Next", ("tournament", "winners", found.page + 1), enabled=found.more),
    ]
    rows: tuple[Row, ...] = (turns,) if found.page or found.more else ()
    card = Card(title="Tournament winners", description=text, colour=GOLD)
    return Message("", (card,), rows=rows, private=True, in_place=True)


def names(view: TournamentView, entrants: list[Entrant]) -> str:
    return named_or_counted([bold(view.players[entrant.account].name) for entrant in entrants])


def row(view: TournamentView, entrant: Entrant) -> str:
    facts = [
        f"{placed(entrant.place)} {short_name(view.players[entrant.account].name)}",
        f"{entrant.stack:,}",
    ]
    if entrant.tier:
        facts.append(tier_note(entrant.tier))
    if entrant.prize:
        facts.append(f"wins **{ChipName.of(view.settings)(entrant.prize)}**")
    return " · ".join(facts)


def _warning(view: TournamentView, words: GameWords, user_id: int) -> str:
    """Tell an entrant who is behind on rounds, while they can still catch up."""
    tournament = view.tournament
    tiers = {one.tier for one in tournament.entrants if view.players[one.account].user_id == user_id}
    if tournament.stage == Stage.RUNNING and tournament.played and tiers & {Tier.SELDOM, Tier.NEVER_BET}:
        return _(_UNDER_HALF[words.result_kind])
    return ""


def _sign_up(view: TournamentView, words: GameWords) -> Message:
    tournament, chips = view.tournament, ChipName.of(view.settings)
    start = f"It starts {moment(tournament.starts_at)}" if tournament.starts_at else "An admin starts it"
    lines = [
        f"**{words.results(tournament.rounds)}**, from a stack of "
        f"**{tournament.stack:,}** tournament chips each. Keep betting, and the largest stack wins.",
        f"Entry: **{chips(tournament.entry) if tournament.entry else 'free'}**",
        *_pot(view),
        f"{start}, if {FEWEST_ENTRANTS} or more have joined.",
    ]
    card = Card(title=f"🏆 {title(words)}", description="\n".join(lines), colour=GREEN)
    card.sections.append((counted(len(tournament.entrants), "entrant"), _entrants(view) or "Be the first."))
    card.footer = f"Bets are {tournament.min_bet:,} to {tournament.max_bet:,} a spot. " + _(
        _BET_IN_HALF[words.result_kind]
    )
    buttons = [
        Button("Join", ("tournament", "join", tournament.id), Style.SUCCESS),
        Button("Withdraw", ("tournament", "leave", tournament.id)),
    ]
    return Message("", (card,), rows=(buttons,))


def _entrants(view: TournamentView) -> str:
    return fit((short_name(view.players[account].name) for account in view.tournament.accounts), 1_000, ", ")


def _pot(view: TournamentView) -> list[str]:
    tournament = view.tournament
    if not (tournament.entry or tournament.prize):
        return []
    split = listed(f"{float(share):.0%}" for share in shares(PODIUM_FROM))
    if len(tournament.entrants) >= PODIUM_FROM:
        sharing = f"The first three take {split}."
    elif tournament.stage == Stage.SIGN_UP:
        sharing = f"The winner takes all or, from {PODIUM_FROM} entrants, the first three take {split}."
    else:
        sharing = "The winner takes all."
    return [f"Pot: **{ChipName.of(view.settings)(tournament.pot)}**. {sharing}"]


def _standings(view: TournamentView, words: GameWords, shown: Sequence[Entrant]) -> Card:
    tournament = view.tournament
    rounds, rows = words.results(tournament.rounds), [row(view, entrant) for entrant in shown]
    if tournament.stage == Stage.FINISHED:
        lines = [f"Final standings, after {words.results(tournament.played)}.", *rows]
    elif tournament.played:
        lines = [f"Standings after {tournament.played:,} of {rounds}.", *_pot(view), *rows]
    else:
        lines = [f"Everyone has {tournament.stack:,}, with {rounds} to go.", *_pot(view), _entrants(view)]
    card = Card(title=f"🏆 {title(words)}", description="\n".join(lines), colour=GOLD)
    if tournament.played and any(entrant.tier for entrant in shown):
        card.footer = (
            f"First come those with chips who bet in half of the {words.result_kind}s, "
            "then others with chips, then those who went bust, "
            "the later the better. Whoever never bets wins nothing."
        )
    return card
