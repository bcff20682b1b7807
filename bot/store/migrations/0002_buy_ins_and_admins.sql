-- What is left of a buy-in whose seat has gone. Until it expires, it comes back with its player's next seat.
CREATE TABLE buy_ins (
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    account INTEGER NOT NULL,
    stack INTEGER NOT NULL,
    expires_at REAL NOT NULL,
    PRIMARY KEY (guild_id, channel_id, game, account)
) STRICT;

-- Every wallet that an import set. One that already held that balance has no transfer to show it.
CREATE TABLE imported (
    guild_id INTEGER NOT NULL,
    deed INTEGER NOT NULL,
    account INTEGER NOT NULL,
    PRIMARY KEY (guild_id, deed, account)
) STRICT;
INSERT INTO imported SELECT DISTINCT guild_id, deed, player FROM transfers WHERE deed IS NOT NULL AND reason = 'import';

-- after_deed is the server's latest admin action when the player was erased, which also set rescue_at.
ALTER TABLE erased ADD COLUMN gifted INTEGER NOT NULL DEFAULT 0;
ALTER TABLE erased ADD COLUMN after_deed INTEGER NOT NULL DEFAULT 0;
UPDATE erased SET after_deed = COALESCE(
    (SELECT MAX(number) FROM deeds d WHERE d.guild_id = erased.guild_id AND d.at <= erased.rescue_at), 0
);

-- Whether the leaderboard showed the account when the season ended.
ALTER TABLE standings ADD COLUMN ranked INTEGER NOT NULL DEFAULT 1;
UPDATE standings SET ranked = 0 WHERE (guild_id, account) IN (SELECT guild_id, account FROM wallets WHERE worth IS NULL);

-- A wallet that only an admin command opened stays off the leaderboard until its owner uses it.
UPDATE wallets SET absent = 2
WHERE absent = 1 AND (guild_id, account) IN (SELECT guild_id, admin FROM deeds) AND NOT EXISTS (
    SELECT 1 FROM transfers t
    WHERE t.guild_id = wallets.guild_id AND t.player = wallets.account AND t.reason NOT IN ('welcome', 'reset', 'season', 'undo')
);

-- An admin needs no account. admin_id is their user ID: NULL for the host, and 0 once they are erased.
ALTER TABLE deeds ADD COLUMN admin_id INTEGER;
ALTER TABLE deeds ADD COLUMN admin_name TEXT NOT NULL DEFAULT '';
UPDATE deeds SET
    admin_id = COALESCE((SELECT user_id FROM members m WHERE m.guild_id = deeds.guild_id AND m.account = deeds.admin), 0),
    admin_name = COALESCE((SELECT name FROM members m WHERE m.guild_id = deeds.guild_id AND m.account = deeds.admin), '')
WHERE admin IS NOT NULL;
ALTER TABLE deeds DROP COLUMN admin;

ALTER TABLE deeds ADD COLUMN last_account INTEGER;
ALTER TABLE deeds ADD COLUMN spared INTEGER NOT NULL DEFAULT 0;
ALTER TABLE deeds ADD COLUMN capped INTEGER NOT NULL DEFAULT 0;

-- The wallets that the undoing of this admin action left alone, and that undoing it again may still reverse.
CREATE TABLE spared (
    guild_id INTEGER NOT NULL,
    deed INTEGER NOT NULL,
    account INTEGER NOT NULL,
    PRIMARY KEY (guild_id, deed, account)
) STRICT;
