"""/roulette"""

from bot.core.actions import Leave, Rebet, Undo
from bot.discord_ui.reply import Source
from bot.games.roulette.rules.parsing import names_bets
from bot.games.roulette.rules.rule_sets import RULE_SETS, Mode
from bot.games.roulette.rules.table import Clear, Double, Join, Spin
from cogs import any_game, many_bets
from cogs.any_game import BUY_IN_HELP, RULES_HELP
from cogs.declare import choices, command, group


class RouletteCog(many_bets.ManyBetsCog):
    game = "roulette"
    names_a_bet = staticmethod(names_bets)

    roulette = group("roulette", "Play roulette.")

    @command(
        roulette,
        buy_in=BUY_IN_HELP,
        mode="Take turns or share a spin, if this opens the table",
        rules=RULES_HELP,
    )
    @choices(mode=Mode, rules=RULE_SETS)
    async def join(
        self, source: Source, buy_in: str | None = None, mode: str | None = None, rules: str | None = None
    ) -> None:
        """Take a seat at this channel's roulette table."""
        await self.play(source, Join(buy_in, rules, Mode(mode) if mode else None))

    bet = any_game.bet(roulette, "Put chips on the felt.", "red, 17, split 17-20, dozen 2")
    spin = any_game.move(roulette, "spin", Spin(), "Spin the wheel, or at a shared table, call the spin.")
    undo = any_game.move(roulette, "undo", Undo(), "Take back your last bet command.")
    clear = any_game.move(roulette, "clear", Clear(), "Take back all your bets.")
    rebet = any_game.move(roulette, "rebet", Rebet(), "Make the bets of your last spin again.")
    double = any_game.move(roulette, "double", Double(), "Double all the bets that you have down.")
    leave = any_game.move(roulette, "leave", Leave(), "Leave the table.")
    table = any_game.table(roulette)
    felt = any_game.felt(roulette)
    rules = any_game.rules(roulette)
    odds = any_game.odds(
        roulette, RULE_SETS, "A bet, such as red, 17 or voisins. Leave it out to rank them all"
    )
    simulate = any_game.simulate(roulette, RULE_SETS, "A bet, such as red, 17 or voisins")
    save = many_bets.save(roulette)
    system = many_bets.system(roulette, "red or 17")
