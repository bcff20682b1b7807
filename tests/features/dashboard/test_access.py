"""Who is let in to the dashboard, and for how long."""

from yarl import URL

from bot.features.dashboard.sessions import SESSION_SECONDS
from bot.features.privacy.commands import EraseMyData
from bot.service.requests import Actor, Channel, Member, Request
from bot.service.wallets.sessions import LINK_SECONDS
from bot.store.engines.shards import ALL
from bot.store.rollback import forget_secrets
from tests.support.books import query
from tests.support.dashboard import link_for, link_shown_to, office
from tests.support.scripted import components, scripted


def routes(client):
    paths = [route.resource.canonical for route in client.play.room.bot.web._runner.app.router.routes()]
    found = [path.rpartition("/")[2] for path in paths if path.startswith("/felt/{shard}/dashboard/")]
    assert {"session", "overview", "act", "confirm"} < set(found)
    return found


async def statuses(client, token, origin=None):
    return {(await client.post(route, token=token, origin=origin))[0] for route in routes(client)}


async def give_role(client, name, roles):
    room = client.play.room
    member = room.member(name)
    room.env.backend.guilds[client.guild.id].members[member.id].role_ids[:] = [
        room.role_named(r).id for r in roles
    ]


async def test_a_member_gets_no_link_and_is_refused_on_every_route():
    async with office() as client:
        assert (await client.play("ann: /casino overview")).refused
        assert await statuses(client, "") == {403}
        assert await statuses(client, f"{client.guild.id}.{'a' * 43}") == {403}


async def test_a_felts_tokens_are_refused_on_every_route_though_they_are_an_admins():
    async with office() as client:
        await client.play("admin: /roulette felt")
        link = URL(link_shown_to(client.play, "admin")).fragment
        assert await statuses(client, link) == {403}
        url, headers = f"{client.origin}/felt/0/session", {"Origin": client.origin}
        session = (await (await client.http.post(url, json={"token": link}, headers=headers)).json())[
            "session"
        ]
        assert await statuses(client, session) == {403}


async def test_the_dashboards_tokens_open_no_felt():
    async with office() as client:
        link = URL(await link_for(client.play)).fragment
        url, headers = f"{client.origin}/felt/0/session", {"Origin": client.origin}
        assert (await client.http.post(url, json={"token": link}, headers=headers)).status == 403
        async with client.http.ws_connect(f"{client.origin}/felt/0/socket", origin=client.origin) as socket:
            await socket.send_json({"session": client.token, "game": "roulette"})
            assert "has ended" in await socket.receive_str()


async def test_a_former_manager_is_refused_on_every_route_and_their_session_stays_ended():
    async with office("admin: /casino manager role:@staff") as client:
        for route in routes(client):
            await give_role(client, "mo", ["staff"])
            token = (
                URL(await link_for(client.play, "mo")).fragment
                if route == "session"
                else await client.sign_in("mo")
            )
            await give_role(client, "mo", [])
            status, answer = await client.post(route, token=token)
            assert (status, answer["has_ended"]) == (403, True), route
        await give_role(client, "mo", ["staff"])
        assert await statuses(client, token) == {403}


async def test_another_servers_admin_is_refused_on_every_route():
    async with office() as client:
        await client.play.room.go_to_server("Elsewhere")
        link, session = URL(await link_for(client.play)).fragment, await client.sign_in()
        for token in (link, session, f"{client.guild.id}.{session.partition('.')[2]}"):
            assert await statuses(client, token) == {403}


async def test_another_site_is_refused_on_every_route_and_cannot_frame_the_page():
    async with office() as client:
        assert await statuses(client, client.token, "https://example.com") == {403}
        assert await statuses(client, client.token, "null") == {403}
        page = await client.http.get(f"{client.origin}/felt/0/dashboard")
        assert page.headers["Content-Security-Policy"].endswith("frame-ancestors 'none'")


async def test_a_link_is_good_once_and_only_for_signing_in():
    async with office() as client:
        link = URL(await link_for(client.play)).fragment
        assert (await client.post("frame", token=link))[0] == 403
        assert [(await client.post("session", token=link))[0] for _ in range(2)] == [200, 403]
        assert (await client.post("session"))[0] == 403


async def test_a_link_and_a_session_expire():
    async with office() as client:
        link = URL(await link_for(client.play)).fragment
        await client.play(f"wait {LINK_SECONDS}")
        assert (await client.post("session", token=link))[0] == 403
        assert (await client.post("frame"))[0] == 200
        await client.play(f"wait {SESSION_SECONDS - LINK_SECONDS}")
        assert (await client.post("frame"))[0] == 403


async def test_only_a_hash_is_stored_and_signing_out_deletes_it():
    async with office() as client:
        [row] = query(client.play.room.database, "SELECT * FROM dashboard_sessions")
        assert client.token.partition(".")[2] not in str(row)
        await client.get("leave")
        assert (await client.post("frame"))[0] == 403


async def test_an_erasure_ends_the_session():
    async with office("admin: /daily") as client:
        admin, nowhere = Actor(Member(client.play.room.admin.id, "admin")), Channel(client.guild.id, 0)
        await client.play.room.bot.casino.submit(Request("erase", admin, nowhere, EraseMyData(10_000)))
        assert (await client.post("frame"))[0] == 403


async def test_a_restore_ends_the_session():
    async with office() as client:

        async def restore(unit):
            unit.run(*forget_secrets(ALL))

        await client.play.room.bot.casino._services.writer.submit(client.guild.id, None, restore)
        assert (await client.post("frame"))[0] == 403


async def test_the_overview_has_a_link_but_not_in_a_public_answer():
    async with office() as client:
        await client.play("admin: /casino overview")
        assert (await client.post("session", token=URL(link_shown_to(client.play, "admin")).fragment))[
            0
        ] == 200
        answer = await client.play.mention("admin", "casino overview")
        assert not any("url" in one for one in components(answer))


async def test_with_no_web_port_the_overview_has_no_link():
    async with scripted() as play:
        await play("admin: /casino overview")
        assert not any("url" in one for one in components(play.messages("admin")[-1]))


async def test_a_managers_limits_hold_on_the_dashboard():
    async with office(
        "admin: /casino manager role:@staff", "mo: /daily", "admin: /give player:@mo amount:5"
    ) as client:
        await give_role(client, "mo", ["staff"])
        await client.sign_in("mo")
        own, admin = await client.account("mo"), await client.account("admin")
        assert "cannot do that to themselves" in await client.do("give", account=own, amount=5)
        assert "Only someone with Manage Server" in await client.do("ban", account=admin)
        assert "Only someone with Manage Server" in await client.do("return_gifts", givers=admin, ban="on")
        assert "Only someone with Manage Server" in await client.do("manager_role", role=0)
