-- Totals for each day, which bot/store/totals.py keeps and explains. A day is counted from 1970, in UTC.
-- A sum is billions * 1,000,000,000 + rest. The two parts are added up apart, so that neither can overflow.
CREATE TABLE daily_totals (
    guild_id INTEGER NOT NULL,
    kind TEXT NOT NULL,
    day INTEGER NOT NULL,
    name TEXT NOT NULL,
    billions INTEGER NOT NULL,
    rest INTEGER NOT NULL,
    PRIMARY KEY (guild_id, kind, day, name)
) STRICT;

-- conversions.py then shares out the cause 'games' among the games, by the results' receipts.
INSERT INTO daily_totals
SELECT guild_id, 'change', day, cause, SUM(chips / 1000000000), SUM(chips % 1000000000) FROM (
    SELECT guild_id, at / 86400 AS day, CASE WHEN source < 0 THEN amount ELSE -amount END AS chips, CASE
        WHEN reason IN ('win', 'loss') THEN 'games'
        WHEN reason = 'welcome' THEN 'wallets'
        WHEN reason IN ('daily', 'rescue') THEN 'dailies'
        WHEN reason IN ('entry spent', 'prize') THEN 'prizes'
        WHEN reason IN ('purchase', 'refund') THEN 'shop'
        WHEN reason = 'erase' THEN 'erasures'
        WHEN memo = 'api' THEN 'api'
        ELSE 'admins'
    END AS cause
    FROM transfers WHERE source IN (-1, -2) OR target IN (-1, -2)
) AS moved GROUP BY guild_id, day, cause;

INSERT INTO daily_totals
SELECT guild_id, 'opened', at / 86400, '', 0, COUNT(*) FROM transfers WHERE reason = 'welcome' GROUP BY 1, 3;

-- What each giver gave each receiver, less what was taken back that day. The giver 0 stands for all of them.
CREATE TABLE daily_gifts (
    guild_id INTEGER NOT NULL,
    receiver INTEGER NOT NULL,
    day INTEGER NOT NULL,
    giver INTEGER NOT NULL,
    billions INTEGER NOT NULL,
    rest INTEGER NOT NULL,
    PRIMARY KEY (guild_id, receiver, day, giver)
) STRICT;

INSERT INTO daily_gifts
SELECT guild_id, player, day, giver, SUM(chips / 1000000000), SUM(chips % 1000000000) FROM (
    SELECT guild_id, player, at / 86400 AS day, CAST(memo AS INTEGER) AS giver,
        CASE WHEN source = -4 THEN amount ELSE -amount END AS chips
    FROM transfers WHERE (reason = 'gift' AND source = -4) OR (reason = 'gift back' AND target = -4)
) AS given GROUP BY guild_id, player, day, giver;

INSERT INTO daily_gifts
SELECT guild_id, receiver, day, 0, SUM(billions), SUM(rest) FROM daily_gifts GROUP BY guild_id, receiver, day;

CREATE INDEX daily_gifts_by_size ON daily_gifts (guild_id, day, (billions * 1e9 + rest)) WHERE giver = 0;

-- How many players were active on a day, by the day on which they were last active before it, or 0.
-- So the players of any period are counted once each: on the day when last_day is before the period.
CREATE TABLE daily_players (
    guild_id INTEGER NOT NULL,
    day INTEGER NOT NULL,
    last_day INTEGER NOT NULL,
    players INTEGER NOT NULL,
    PRIMARY KEY (guild_id, day, last_day)
) STRICT;

CREATE TEMPORARY TABLE active_days AS
SELECT guild_id, player, at / 86400 AS day, MIN(id) AS first_id FROM transfers
WHERE reason IN ('stake', 'daily', 'rescue', 'entry', 'purchase') OR (reason = 'gift' AND target = -4)
GROUP BY 1, 2, 3;
CREATE INDEX active_days_by_player ON active_days (guild_id, player, day);

INSERT INTO daily_players
SELECT guild_id, day, last_day, COUNT(*) FROM (
    SELECT guild_id, day, COALESCE(MAX(day) OVER (
        PARTITION BY guild_id, player ORDER BY first_id ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING
    ), 0) AS last_day FROM active_days
) AS visits WHERE day > last_day GROUP BY guild_id, day, last_day;

-- The latest day on which a player was active, or 0. An erased account has none.
ALTER TABLE wallets ADD COLUMN active_day INTEGER NOT NULL DEFAULT 0;
UPDATE wallets SET active_day = COALESCE(
    (SELECT MAX(day) FROM active_days a WHERE a.guild_id = wallets.guild_id AND a.player = wallets.account), 0
) WHERE EXISTS (SELECT 1 FROM members m WHERE m.guild_id = wallets.guild_id AND m.account = wallets.account);
DROP TABLE active_days;

-- The last day of the latest week that was reported in a server's log channel.
CREATE TABLE weekly_reports (
    guild_id INTEGER NOT NULL PRIMARY KEY,
    day INTEGER NOT NULL
) STRICT;
