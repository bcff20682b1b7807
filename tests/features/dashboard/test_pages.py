"""What the dashboard's pages show, and what their forms do."""

from bot.features.dashboard.pages.paging import ROWS
from tests.support.dashboard import FEEDING, RING, office
from tests.support.scripted import keys


def titles(section):
    return [row["title"] for row in section["rows"]]


async def every_row(client, route, **query):
    rows, after = [], ""
    while after is not None:
        page = await client.get(route, **query, after=after)
        rows, after = rows + page["rows"], page["after"]
    return rows


async def test_every_list_pages_through_each_row_once_though_many_are_tied(database):
    names = [f"Guest{number:02}" for number in range(ROWS + 5)]
    gifts = [f"{name}: /give player:@zed amount:5" for name in names]
    async with office(*gifts, database=database) as client:

        async def found(**query):
            return [row["title"] for row in await every_row(client, "members", **query)]

        assert await found() == ["zed", *reversed(names)]
        assert await found(sort="fewest") == await found(sort="name") == [*names, "zed"]
        assert await found(sort="newest") == [*reversed(names[1:]), "zed", names[0]]
        assert await found(sort="gifts") == ["zed"]
        assert await found(sort="banned") == await found(search="%") == []
        assert await found(search="gUest") == names
        assert await found(search="guest1") == names[10:20]
        assert await found(search=str(client.play.room.member("zed").id)) == ["zed"]
        zed, newest_first = await client.account("zed"), [f"From {name} to zed" for name in reversed(names)]
        for whose in (None, zed):
            assert [row["title"] for row in await every_row(client, "given", account=whose)] == newest_first
        assert len(await every_row(client, "history", account=zed)) == len(names) + 1


async def test_a_members_page_has_their_balance_over_time_their_gifts_and_what_admins_did(database):
    script = (
        "ann: /give player:@bob amount:100",
        "wait 60",
        "admin: /casino give player:@bob amount:5",
        "wait 60",
    )
    async with office(*script, database=database) as client:
        page = await client.get("member", account=await client.account("bob"))
        assert page["chart"]["series"][0]["values"] == [1_100, 1_105, 1_105]
        assert titles(page["actions"]) == ["admin gave bob 5 chips."]
        [form] = page["gifts"]["rows"][0]["forms"]
        assert await client.do(form["action"], **form["fixed"]) == "#2 admin took back 1 gift, of 100 chips."
        assert await client.play.chips("ann") == (1_000, 0)


async def test_each_change_is_a_numbered_action_that_the_log_filters_and_undoes(database):
    async with office("ann: /daily", database=database) as client:
        ann = await client.account("ann")
        for action in ("set", "give", "take", "reset", "ban", "unban"):
            await client.do(action, account=ann, amount=200, reason=f"*to* {action}")
        log = await client.get("log")
        assert [row["badge"] for row in log["rows"]] == ["#6", "#5", "#4", "#3", "#2", "#1"]
        assert log["rows"][0]["note"] == "Reason: *to* unban"
        _anyone, admin = log["filters"][1]["choices"]
        [reset] = (await client.get("log", kind="reset", admin=admin["value"]))["rows"]
        assert titles(await client.get("log", kind="api payments")) == []
        assert "undid action #4" in await client.do("undo", **reset["forms"][0]["fixed"])
        assert await client.play.chips("ann") == (200, 0)


async def test_a_question_changes_nothing_until_its_own_session_confirms_it_and_then_only_once():
    async with office("ann: /daily") as client:
        asked = {"question": (await client.send("reset", account=await client.account("ann")))["question"]}
        own, other = client.token, await client.sign_in()
        assert (await client.post("confirm", asked, other))[0] == 422
        assert await client.play.chips("ann") == (1_250, 0)
        assert [(await client.post("confirm", asked, own))[0] for _ in range(2)] == [200, 422]
        assert len((await client.get("log"))["rows"]) == 1


async def test_a_form_that_comes_twice_acts_once():
    async with office("ann: /daily") as client:
        filled = {
            "id": "1",
            "action": "give",
            "values": {"account": str(await client.account("ann")), "amount": "5"},
        }
        assert [(await client.post("act", filled))[0] for _ in range(2)] == [200, 422]
        assert await client.play.chips("ann") == (1_255, 0)


async def test_a_request_that_makes_no_sense_is_refused_in_words():
    async with office() as client:
        for route, body in [
            ("member", {"account": 99}),
            ("member", {"account": 2**64}),
            ("members", {"after": "x"}),
            ("members", {"search": "\0"}),
            ("log", {"admin": "9" * 19}),
            ("overview", {"days": 0}),
            ("act", {"id": "1", "action": "dance", "values": {}}),
            ("act", {"id": "2", "action": "return_gifts", "values": {}}),
            ("act", {"id": "3", "action": "create_tournament", "values": {"channel": "5"}}),
        ]:
            status, answer = await client.post(route, body)
            assert (status, answer["has_ended"]) == (422, False), body


async def test_the_gifts_page_puts_a_ring_before_a_larger_gift_between_players(database):
    players = "admin: /casino set player:@ann amount:50k", "ann: /roulette bet amount:10k on:red", "next 1"
    gift = "ann: /roulette spin", "ann: /give player:@bob amount:9k"
    async with office(*players, *gift, *FEEDING, database=database) as client:
        ring, friends = (await client.get("gifts"))["rings"]
        assert (ring["receiver"]["title"], friends["receiver"]["title"]) == ("vince", "bob")
        assert [(row["title"], row["tags"]) for _, row in ring["givers"]] == [
            (alt, ["Hardly plays"]) for alt in RING
        ]


async def test_every_declared_setting_has_a_field_whose_value_can_be_sent_back():
    async with office() as client:
        groups = (await client.get("settings"))["groups"]
        names = [field["name"] for group in groups for field in group["fields"]]
        assert sorted(names) == sorted(client.play.room.bot.casino.declared_settings)
        for group in groups:
            values = {field["name"]: field["value"] for field in group["fields"]}
            assert (await client.do("settings", **values)).startswith("Nothing was changed"), values


async def test_settings_of_each_kind_are_changed_within_the_services_bounds():
    async with office() as client:
        role = client.play.room.role_named("Hosts")
        await client.play.room.settle()
        said = await client.do(
            "settings", min_bet="5", slots="off", time_zone="Europe/Paris", host_role=f"<@&{role.id}>"
        )
        assert all(word in said for word in ("to 5 (was 1)", "to off", "Europe/Paris", "@Hosts"))
        assert "is a number from 0 to 23" in await client.do("settings", daily_hour="24")
        channel = client.play.room.channel.id
        assert "#casino" in await client.do("log_channel", channel=channel)
        assert "#casino" in await client.do("channels", channel=channel, allowed="on")
        assert "5 to 50 in #casino" in await client.do("channel_limits", channel=channel, max_bet="50")
        assert "@Hosts +20" in await client.do("role_bonuses", role=role.id, amount="20")


async def test_a_new_edge_is_shown_before_anything_is_saved():
    async with office() as client:
        payout = " ".join((await client.send("payout", game="roulette", bet="straight", pays="40"))["lines"])
        assert "from 2.70% to -10.81%" in payout
        assert "favours the player" in payout
        assert "from 2.70% to 5.26%" in (await client.send("settings", roulette_rules="american"))["lines"][0]
        assert titles(await client.get("log")) == []


async def test_a_tournament_from_the_dashboard_gets_its_card_and_an_old_page_cannot_cancel_the_next():
    async with office() as client:
        terms = {"game": "craps", "channel": client.play.room.channel.id, "rounds": 5}
        await client.do("create_tournament", **terms, starts_at="friday 8pm", repeat="weekly")
        await client.play.room.settle()
        assert "Join" in " ".join(keys(client.play.messages()[-1]))
        [row] = (await client.get("events"))["sections"][0]["rows"]
        assert (row["title"], row["tags"]) == ("Craps in #casino", ["Sign-up", "Every week"])
        await client.do("cancel_tournament", **row["forms"][1]["fixed"])
        await client.do("create_tournament", **terms)
        assert "has ended" in await client.do("cancel_tournament", **row["forms"][1]["fixed"])


async def test_a_role_is_listed_priced_and_removed():
    async with office() as client:
        role = client.play.room.role_named("VIP").id
        await client.play.room.settle()
        await client.do("list_role", role=role, price="500")
        await client.do("list_role", role=role, price="2k", days="7")
        [row] = (await client.get("events"))["sections"][1]["rows"]
        assert (row["title"], row["figure"], row["note"]) == ("@VIP", "2,000", "For 7 days")
        await client.do("unlist_role", role=role)
        assert (await client.get("events"))["sections"][1]["rows"] == []


async def test_each_games_payouts_can_be_priced_from_their_own_forms():
    async with office() as client:
        for section in (await client.get("settings"))["payouts"]:
            [form] = section["rows"][-1]["forms"]
            answer = await client.send(form["action"], **form["fixed"], pays=form["fields"][0]["value"])
            assert "the house edge goes from" in answer["lines"][1]
