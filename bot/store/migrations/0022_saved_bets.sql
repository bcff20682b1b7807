-- All of one player's saved bets at one game, as JSON.
CREATE TABLE saved_bets (
    guild_id INTEGER NOT NULL,
    account INTEGER NOT NULL,
    game TEXT NOT NULL,
    saved TEXT NOT NULL,
    PRIMARY KEY (guild_id, account, game)
) STRICT;
