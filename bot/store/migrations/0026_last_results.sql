-- The results of each player's latest receipt at a table. They differ only if the table was played out.
CREATE TABLE last_results (
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    account INTEGER NOT NULL,
    first_round INTEGER NOT NULL,
    last_round INTEGER NOT NULL,
    PRIMARY KEY (guild_id, account, channel_id, game)
) STRICT;
