"""A result's proof, in words."""

from collections.abc import Sequence

from bot.core.machine import Machine
from bot.service.tables.fairness import hash_of, limit_for
from bot.service.tables.past import DrawProof, Proof
from bot.service.views import TableView
from bot.store.records import Round
from bot.text.formatting import length, moment
from bot.text.message import GREEN, SLATE, Attachment, Button, Card, Message
from bot.text.settled_bets import settled_bets
from bot.text.table.game_words import GameWords

_LONGEST_SHOWN, _LONGEST_DRAWS = 1_500, 1_200


def standing_of(played: Round, words: GameWords) -> str:
    if played.queued:
        return "queued in the practice room, not drawn"
    if played.is_proven:
        return "provably fair"
    if played.inputs:
        return "unproven: its first draws came before anyone had acted on its hash"
    if isinstance(words.game, Machine):
        return f"unproven: it was the machine's first {words.result_kind}, so no hash was shown before it"
    return "unproven: nobody acted after its hash was shown"


def footer(rounds: Sequence[Round]) -> str:
    """The number and standing of the results that an action brought."""
    if not rounds:
        return ""
    numbers = f"#{rounds[0].number}" + (f" to #{rounds[-1].number}" if len(rounds) > 1 else "")
    weakest = min(rounds, key=lambda played: (not played.queued, played.is_proven))
    standing = "queued" if weakest.queued else "provably fair" if weakest.is_proven else "unproven"
    return f"Result {numbers}, {standing}"


def next_hash(view: TableView) -> Message:
    """The whole of the hash that a card shows the start of."""
    if view.table_id is None:
        return Message("That game is over. `/verify` checks its last result.", private=True)
    return Message(
        f"The next result's seed is already chosen. Its SHA-256 is `{view.seed_hash}`\n"
        "After the result, `/verify` shows the seed, and how the result follows from it.",
        rows=([Button("Check the last result", (view.key.game, "verify"))],) if view.table.played else (),
        private=True,
    )


def proof(found: Proof, words: GameWords) -> Message:
    (steps, files), (bets, more_files) = working(found, words), settled_bets(found)
    return Message("", (steps, bets), attachments=(*files, *more_files), private=True)


def working(found: Proof, words: GameWords) -> tuple[Card, list[Attachment]]:
    """How the result follows from its seed, with a file for whatever is too long for the card."""
    played, first = found.played, found.draws[:1]
    accepted = len(played.inputs.split(",")) if played.inputs else 0
    long = len(played.inputs) > _LONGEST_SHOWN
    inputs = "in the attached file" if long else f"`{played.inputs}`" if played.inputs else "none"
    lines = [
        f"The {played.game} result **{played.result}** came {moment(played.at)}. "
        f"It is **{standing_of(played, words)}**.",
        f"1. The seed was `{played.seed}`",
        f"2. Its SHA-256 is `{hash_of(played.seed)}`. Compare that with any hash that you saw before.",
        f"3. The interactions accepted since that hash: {inputs}",
        *(line for draw in first for line in _steps(draw, accepted, found.outcomes, words)),
    ]
    files = [Attachment("interactions.txt", played.inputs.encode(), "The interactions' IDs.")] * long
    if len(found.draws) > 1 or any(draw.drawn.inputs < accepted for draw in first):
        each = [f"{d.drawn.number}: **{d.label}** ({d.drawn.inputs})" for d in found.draws]
        if length(shown := ", ".join(each)) > _LONGEST_DRAWS:
            files.append(Attachment("draws.txt", "\n".join(each).replace("**", "").encode(), "Each draw."))
            shown = "in the attached file"
        lines.append(f"Each draw, with how many of the interactions had come by then: {shown}.")
    if played.queued:
        lines.append("A script chose this result, so the seed's was not used.")
    elif all(draw.label == draw.drawn.label for draw in found.draws):
        lines.append("✅ That matches.")
    else:
        lines.append("❌ That does NOT match the record.")
    colour = GREEN if played.is_proven and not played.queued else SLATE
    return Card(title=f"Result #{played.number}", description="\n".join(lines), colour=colour), files


def _steps(draw: DrawProof, accepted: int, outcomes: int, words: GameWords) -> list[str]:
    last, number = draw.attempts[-1], draw.drawn.number
    remainder = last.value % outcomes
    used = draw.drawn.inputs
    those = "those" if used == accepted else f"the first {used:,} of those" if used else "none of those"
    return [
        f"4. The HMAC-SHA256, keyed with the seed, "
        f"of {those} and `:{number}:{len(draw.attempts) - 1}` is `{last.digest}`",
        f"5. Its first 8 hex digits make {last.value:,}, "
        f"which is below the limit of {limit_for(outcomes):,}.",
        f"6. Divided by {outcomes}, that leaves {remainder}, which stands for **{draw.label}**.",
        *words.explain_draw(remainder),
        f"For the recipe in the docs, `draw` is {number} and `outcomes` is {outcomes}.",
    ]
