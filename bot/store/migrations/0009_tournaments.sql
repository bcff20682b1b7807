-- Tournaments, live and past. id is the account that holds the entries until the end.
CREATE TABLE tournaments (
    guild_id INTEGER NOT NULL,
    id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    rounds INTEGER NOT NULL,
    entry INTEGER NOT NULL,
    prize INTEGER NOT NULL,
    stack INTEGER NOT NULL,
    min_bet INTEGER NOT NULL,
    max_bet INTEGER NOT NULL,
    created_at INTEGER NOT NULL,
    starts_at INTEGER,
    stage TEXT NOT NULL,
    message_id INTEGER,
    played INTEGER NOT NULL,
    ended_at INTEGER,
    PRIMARY KEY (guild_id, id)
) STRICT;
CREATE INDEX tournaments_live ON tournaments (guild_id) WHERE ended_at IS NULL;

-- position is the order of entry. The columns after account are filled in at the end.
CREATE TABLE entrants (
    guild_id INTEGER NOT NULL,
    tournament INTEGER NOT NULL,
    position INTEGER NOT NULL,
    account INTEGER NOT NULL,
    place INTEGER NOT NULL,
    stack INTEGER NOT NULL,
    sat_out INTEGER NOT NULL,
    prize INTEGER NOT NULL,
    PRIMARY KEY (guild_id, tournament, position)
) STRICT;
CREATE INDEX entrants_by_account ON entrants (guild_id, account);
