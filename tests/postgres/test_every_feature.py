import re

from tests.support.scripted import scripted

FROM_THE_SEED = r"[0-9a-f]{12,}|(?<=digits make )[0-9,]+|(?<=leaves )\d+, which stands for \S+|\d+(?= ÷ 6)"
SCRIPT = """
admin: /casino settings min_bet:2
admin: /casino log channel:#log
admin: /casino payout game:roulette bet:straight pays:30
ann: /daily
ann: /give player:@bob amount:25
ann: /roulette bet amount:10 on:red, 17
next 17
ann: /roulette spin
bob: /craps bet amount:10 on:pass, fire
next 3 3
bob: /craps roll
restart
bob: /craps table
ann: /balance
ann: /history
ann: /stats
ann: /leaderboard
ann: /verify
ann: /slots machine
next reels bell bell bell
ann: press Spin 10
ann: /privacy
ann: press Export my data
admin: /casino give player:@ann amount:500
admin: /casino undo
admin: /casino import file:{file}
admin: press Import
admin: /casino undo
admin: /casino ban player:@bob
admin: /casino unban player:@bob
admin: /casino season
admin: press Start new season
ann: /leaderboard season:1
admin: /casino export what:ledger
admin: /casino export
ann: /privacy
ann: press Erase my data
ann: /balance
bob: /exclude duration:1d
wait 700
admin: /casino audit
"""


async def test_both_stores_say_the_same_to_every_command(postgres, tmp_path):
    (tmp_path / "in.csv").write_text("user_id,name,balance\n410000000000000111,Zoë 🎲,999999999999\n")
    said = []
    for database in (None, postgres):
        async with scripted(database) as play:
            results = [
                await play(line) for line in SCRIPT.format(file=tmp_path / "in.csv").strip().splitlines()
            ]
        assert [result.text for result in results if result.refused] == []
        # Seeds and Discord's IDs differ from run to run, and so does all that is worked out from them.
        said.append([re.sub(FROM_THE_SEED, "…", result.text) for result in results])
    assert said[0] == said[1]
