"""Every button, menu and form that a release showed is still recognised and answered."""

from tests.released.adapter import USERS
from tests.released.recordings import each_release, recorded, upgraded_world

# One for each place where the bot can give up on an ID.
MADE_UP = (
    "croupier:{}",
    "croupier:roulette:{}",
    "croupier:roulette:{}:62:1",
    "croupier:craps:{}",
    "croupier:craps:{}:50:3",
    "croupier:privacy:{}",
    f"croupier:privacy:{{}}:{USERS['admin']}",
    "croupier:try:{}::",
)
# After one of these, a player may be turned away before the bot has looked at the ID.
DRASTIC = ("croupier:reset", "croupier:season", "croupier:privacy:exclude", "croupier:privacy:erase")


async def answers_to_made_up_ids(world, word):
    buttons = [{"type": 2, "style": 2, "label": "Old", "custom_id": form.format(word)} for form in MADE_UP]
    return {await world.use("admin", button) for button in buttons}


def owner_of(custom_id):
    return next((name for name, user_id in USERS.items() if str(user_id) in custom_id), "admin")


def filled_in(form):
    """Ten chips on the first choice of each menu."""
    fields = [label["component"] for label in form["components"]]
    return {"amount": "10"} | {f["custom_id"]: [f["options"][0]["value"]] for f in fields if "options" in f}


@each_release
async def test_no_released_custom_id_is_answered_as_an_unknown_one(release, tmp_path):
    controls = recorded(release, "controls")
    controls.sort(key=lambda control: control["component"]["custom_id"].startswith(DRASTIC))
    async with upgraded_world(release, tmp_path / "casino.db") as world:
        # The bot's own answers serve as the pattern, so that they can be reworded.
        unknown = await answers_to_made_up_ids(world, "nonsense")
        assert all(answer.refused for answer in unknown)
        # If they named the ID, no other answer could ever equal one of them.
        assert await answers_to_made_up_ids(world, "gibberish") == unknown

        answers = {}
        for form in recorded(release, "forms"):
            answers[form["custom_id"]] = await world.submit("admin", form, filled_in(form))
        for control in controls:
            custom_id = control["component"]["custom_id"]
            answers[custom_id] = await world.use(owner_of(custom_id), **control)
        assert [custom_id for custom_id, answer in answers.items() if answer in unknown] == []
