-- How many dailies a player has taken in a row, up to their latest. Earlier ones were not counted.
ALTER TABLE wallets ADD COLUMN streak INTEGER NOT NULL DEFAULT 0;
UPDATE wallets SET streak = 1 WHERE daily_at IS NOT NULL;

-- The names of a player's badges, oldest first, with spaces between.
ALTER TABLE wallets ADD COLUMN badges TEXT NOT NULL DEFAULT '';

-- The tournament that a round was played in, or 0. Its receipts are then in tournament chips.
ALTER TABLE rounds ADD COLUMN tournament INTEGER NOT NULL DEFAULT 0;
