"""The routes of the web port and of the health port. A felt's socket is among each game's recipes."""

from benchmarks.sweep.recipe import Recipe
from benchmarks.sweep.recipes.values import a_player
from benchmarks.sweep.size import ADMIN, VETERAN
from benchmarks.sweep.steps.discord import Press, Slash
from benchmarks.sweep.steps.people import by
from benchmarks.sweep.steps.web import Dashboard, Felt, Http, OpenFelt, link_token
from bot.installed import GAMES

_KEY, _LINK = Slash("casino api"), Slash("roulette felt")
_GUILD = "/api/v1/guilds/{guild}"

RECIPES = (
    Recipe(Http("GET /healthz", on_health_port=True)),
    Recipe(Http("GET /metrics", on_health_port=True)),
    *(
        Recipe(Http(f"GET {path}"), sized=False)
        for path in (
            "/",
            "/assets/{name}",
            "/felt/{shard}/assets/{name}",
            *(f"/felt/{{shard}}/{game.words.game.name}" for game in GAMES if game.felt),
            "/felt/{shard}/dashboard",
            "/activity/{guild}",
            "/api/v1/openapi.json",
        )
    ),
    Recipe(_LINK, Http("POST /felt/{shard}/session", token=lambda stage: link_token(stage, stage.player))),
    Recipe(
        _LINK,
        Press("roulette activity"),
        Http(
            "POST /felt/{shard}/activity",
            code=lambda stage: stage.discord.rest.activities.authorize(stage.player),
            instance_id=lambda stage: stage.latest[stage.player].instance_id,
        ),
    ),
    Recipe(OpenFelt("roulette"), Felt("move", "roulette", verb="claim")),
    Recipe(_KEY, Http(f"GET {_GUILD}/users/{{user}}"), by=ADMIN),
    Recipe(_KEY, Http(f"GET {_GUILD}/leaderboard"), by=ADMIN),
    Recipe(_KEY, Http(f"POST {_GUILD}/users/{{user}}/transfers", amount=5), by=ADMIN),
    *(
        Recipe(Dashboard(route), by=ADMIN)
        for route in (
            *("session", "frame", "overview", "members", "member", "history"),
            *("gifts", "given", "log", "settings", "events", "leave"),
        )
    ),
    Recipe(Dashboard("members", search="pl"), by=ADMIN, case="a search"),
    Recipe(Dashboard("members", sort="name"), by=ADMIN, case="by name"),
    Recipe(Dashboard("log", kind="give"), by=ADMIN, case="one kind"),
    Recipe(Dashboard("act", action="give", amount="5"), by=ADMIN),
    Recipe(
        by(VETERAN, Slash("give", player=a_player, amount="5")),
        Dashboard("confirm", action="return_gifts"),
        by=ADMIN,
    ),
)
