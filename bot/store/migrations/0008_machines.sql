-- A player's own machine, in a game that has no table. id is the account that its stakes pass through,
-- seed is the secret of its next result, and last_round is the number of its latest, or 0.
CREATE TABLE machines (
    guild_id INTEGER NOT NULL,
    account INTEGER NOT NULL,
    game TEXT NOT NULL,
    id INTEGER NOT NULL,
    seed TEXT NOT NULL,
    last_round INTEGER NOT NULL,
    PRIMARY KEY (guild_id, account, game)
) STRICT;
