from bot.store.engines.shards import Shards
from tests.conftest import Host
from tests.support.api import Caller, make_key, refusal_in
from tests.web.server.client import Site

ON_SHARD_1 = 1 << 22


async def test_only_the_process_that_has_a_server_answers_for_it(postgres):
    hosts = [Host(postgres, Shards((shard,), 2)) for shard in (0, 1)]
    async with Site(hosts[0]) as other, Site(hosts[1]) as own:
        for site in (other, own):
            await site.host.open()
            await site.start(shard_count=2)
        key = await make_key(own.host, ON_SHARD_1)
        misdirected = await Caller(other, key, ON_SHARD_1).transfer(50, "a")
        made = await Caller(own, key, ON_SHARD_1).transfer(50, "a")
        for site in (other, own):
            await site.server.stop()
            await site.host.casino.close()
    assert refusal_in(misdirected) == (421, "wrong_shard")
    assert "shard 1" in misdirected[1]["message"]
    assert made[1]["balance"] == 1050
