-- An entrant's tier says why they are not ranked by stack alone. 0 and 1 mean what they did.
ALTER TABLE entrants RENAME COLUMN sat_out TO tier;

-- The players whose tournament has just ended. Until a row expires, its player must join before betting there.
CREATE TABLE late_bet_guards (
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    account INTEGER NOT NULL,
    expires_at REAL NOT NULL,
    PRIMARY KEY (guild_id, channel_id, game, account)
) STRICT;

-- What a bet button stakes in a tournament, or 0 if the player has not chosen.
ALTER TABLE wallets ADD COLUMN tournament_chip INTEGER NOT NULL DEFAULT 0;

-- A wallet is in the standings only if it has moved since the season began. Its worth is then its score:
-- its chips, less what it has received in gifts beyond what it has given. Earlier gifts are not counted.
ALTER TABLE wallets ADD COLUMN net_gifts INTEGER NOT NULL DEFAULT 0;
ALTER TABLE wallets ADD COLUMN has_moved INTEGER NOT NULL DEFAULT 0;
CREATE TEMPORARY TABLE season_starts AS
SELECT guild_id, MAX(at) AS at, COALESCE(MAX(last_account), 0) AS serial FROM deeds WHERE kind = 'season' GROUP BY guild_id;
UPDATE wallets SET has_moved = 1 WHERE EXISTS (
    SELECT 1 FROM transfers t LEFT JOIN season_starts s ON s.guild_id = t.guild_id
    WHERE t.guild_id = wallets.guild_id AND t.player = wallets.account
        AND t.at >= COALESCE(s.at, 0) AND t.id > COALESCE(s.serial, 0)
        AND t.reason NOT IN ('welcome', 'season', 'reset', 'undo', 'refund', 'void', 'entry back')
);
DROP TABLE season_starts;
UPDATE wallets SET absent = 0 WHERE absent = 2;
UPDATE wallets SET worth = CASE WHEN has_moved = 1 AND absent = 0 AND banned_at IS NULL THEN balance + staked END;

-- The bands are counted again, as ranks.py defines them.
DELETE FROM worth_bands;
INSERT INTO worth_bands
WITH RECURSIVE shifts (n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM shifts WHERE n < 56)
SELECT guild_id, n * 64 + (worth >> n), COUNT(*) FROM wallets JOIN shifts ON (worth >> n) < 128 AND (n = 0 OR (worth >> n) >= 64)
GROUP BY 1, 2;

-- The chips that an account ended a season with. worth is its score.
ALTER TABLE standings ADD COLUMN chips INTEGER NOT NULL DEFAULT 0;
UPDATE standings SET chips = worth;

-- The net gifts that a reset, set or import set to 0. Undoing that action brings them back.
CREATE TABLE cleared_gifts (
    guild_id INTEGER NOT NULL,
    deed INTEGER NOT NULL,
    player INTEGER NOT NULL,
    net_gifts INTEGER NOT NULL,
    PRIMARY KEY (guild_id, deed, player)
) STRICT;

-- What an undo could not take back from each wallet. since is the transfer that it was reversing.
CREATE TABLE shortfalls (
    guild_id INTEGER NOT NULL,
    deed INTEGER NOT NULL,
    account INTEGER NOT NULL,
    since INTEGER NOT NULL,
    chips INTEGER NOT NULL,
    PRIMARY KEY (guild_id, deed, account)
) STRICT;

-- How much of a gift admins have taken back. gift is the transfer out of the giver's wallet.
CREATE TABLE returned_gifts (
    guild_id INTEGER NOT NULL,
    gift INTEGER NOT NULL,
    amount INTEGER NOT NULL,
    PRIMARY KEY (guild_id, gift)
) STRICT;

-- The admin action of the ban that a player is under, whose reason outlasts an erasure.
ALTER TABLE wallets ADD COLUMN ban_action INTEGER;
ALTER TABLE erased ADD COLUMN ban_action INTEGER;
UPDATE wallets SET ban_action = (
    SELECT MAX(number) FROM deeds d WHERE d.guild_id = wallets.guild_id AND d.kind = 'ban' AND d.target = wallets.account
) WHERE banned_at IS NOT NULL;

-- Set while an action keeps the name of an admin who is erased: the number that will take the name's place.
ALTER TABLE deeds ADD COLUMN erased_as INTEGER;
CREATE INDEX deeds_of_erased_admins ON deeds (at) WHERE erased_as IS NOT NULL;
UPDATE deeds SET admin_name = 'former player 0' WHERE admin_id = 0;

-- The server's latest admin action when the role was bought.
ALTER TABLE orders ADD COLUMN after_deed INTEGER NOT NULL DEFAULT 0;
UPDATE orders SET after_deed = COALESCE(
    (
        SELECT MAX(number) FROM deeds d
        WHERE d.guild_id = orders.guild_id AND d.at <= orders.bought_at AND COALESCE(d.last_account, 0) < orders.id
    ),
    0
);
