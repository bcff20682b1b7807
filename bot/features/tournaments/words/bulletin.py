"""How a tournament ended, for one player on the felt."""

from bot.features.tournaments.queries import Entrant, Stage
from bot.features.tournaments.rules import PODIUM, Tier
from bot.features.tournaments.views import TournamentView
from bot.features.tournaments.words.table import tier_note
from bot.language import _, game_label, player_label
from bot.text.formatting import ChipName
from bot.web.felt.protocol import Bulletin, PodiumStep


def bulletin(view: TournamentView, account: int) -> Bulletin:
    tournament, game = view.tournament, game_label(view.tournament.game)
    own = next((one for one in tournament.entrants if one.account == account), None)
    chips, name = ChipName.of(view.settings), f"tournament {tournament.id}"
    if tournament.stage == Stage.CANCELLED:
        lines = [_("The {game} tournament is cancelled.", game=game)]
        if own and tournament.entry:
            lines.append(
                _("Your entry of {entry} is back in your wallet.", entry=chips.bare(tournament.entry))
            )
        return Bulletin(id=name, title=_("Cancelled"), lines=lines)
    podium = [
        PodiumStep(
            place=one.place,
            name=player_label(view.players[one.account].name),
            stack=one.stack,
            note=_("Wins {prize}", prize=one.prize) if one.prize else tier_note(one.tier),
        )
        for one in view.ranked[: len(PODIUM)]
        if one.tier != Tier.NEVER_BET
    ]
    lines = [_own_result(own, len(tournament.entrants), chips)] if own else []
    return Bulletin(id=name, title=_("The tournament is over"), lines=lines, podium=podium)


def _own_result(own: Entrant, entrants: int, chips: ChipName) -> str:
    slots = {"place": own.place, "entrants": entrants, "prize": chips.bare(own.prize)}
    if own.prize:
        return _("You finish in place {place} of {entrants}, and win {prize}.", **slots)
    return _("You finish in place {place} of {entrants}, with no prize.", **slots)
