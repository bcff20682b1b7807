-- Account, table and transfer numbers come from the serial. Rounds and admin actions are counted on their own.
CREATE TABLE servers (
    guild_id INTEGER NOT NULL PRIMARY KEY,
    house TEXT NOT NULL,
    serial INTEGER NOT NULL,
    rounds INTEGER NOT NULL,
    deeds INTEGER NOT NULL,
    season INTEGER NOT NULL,
    sweeping INTEGER,
    removed_at INTEGER
) STRICT;

-- The only table that links an account to a person.
CREATE TABLE members (
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    account INTEGER NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (guild_id, user_id),
    UNIQUE (guild_id, account)
) STRICT;

-- worth is balance + staked, or NULL for an account that the leaderboard hides.
CREATE TABLE wallets (
    guild_id INTEGER NOT NULL,
    account INTEGER NOT NULL,
    worth INTEGER,
    balance INTEGER NOT NULL CHECK (balance >= 0),
    staked INTEGER NOT NULL CHECK (staked >= 0),
    chip INTEGER NOT NULL,
    lessons INTEGER NOT NULL,
    absent INTEGER NOT NULL,
    wagered INTEGER NOT NULL,
    won INTEGER NOT NULL,
    net INTEGER NOT NULL,
    best_win INTEGER NOT NULL,
    longest_hand INTEGER NOT NULL,
    gifted INTEGER NOT NULL,
    daily_at INTEGER,
    rescue_at INTEGER,
    gift_at INTEGER,
    banned_at INTEGER,
    excluded_until INTEGER,
    PRIMARY KEY (guild_id, account)
) STRICT;
CREATE INDEX wallets_by_worth ON wallets (guild_id, worth DESC, account);

-- How many wallets have a worth in each narrow band, so that a rank needs no count of all those above it.
CREATE TABLE worth_bands (
    guild_id INTEGER NOT NULL,
    band INTEGER NOT NULL,
    wallets INTEGER NOT NULL,
    PRIMARY KEY (guild_id, band)
) STRICT;

-- All that stays of an erased player: a keyed hash, and the waits that hold if they come back.
CREATE TABLE erased (
    guild_id INTEGER NOT NULL,
    fingerprint TEXT NOT NULL,
    daily_at INTEGER,
    rescue_at INTEGER,
    gift_at INTEGER,
    banned_at INTEGER,
    excluded_until INTEGER,
    PRIMARY KEY (guild_id, fingerprint)
) STRICT;

-- Decided stakes by what sets their house edge, as JSON, from which a player's expectation is worked out.
CREATE TABLE exposures (
    guild_id INTEGER NOT NULL,
    account INTEGER NOT NULL,
    terms TEXT NOT NULL,
    staked INTEGER NOT NULL,
    PRIMARY KEY (guild_id, account, terms)
) STRICT;

-- Every action that was decided, so that one that comes again changes nothing.
CREATE TABLE actions (
    guild_id INTEGER NOT NULL,
    id TEXT NOT NULL,
    at INTEGER NOT NULL,
    PRIMARY KEY (guild_id, id)
) STRICT;

-- Append-only. A source or target is a wallet, a table, the mint (-1), the house (-2) or gifts in passing (-4).
CREATE TABLE transfers (
    guild_id INTEGER NOT NULL,
    id INTEGER NOT NULL,
    action_id TEXT NOT NULL,
    at INTEGER NOT NULL,
    source INTEGER NOT NULL,
    target INTEGER NOT NULL,
    amount INTEGER NOT NULL CHECK (amount > 0),
    player INTEGER NOT NULL,
    reason TEXT NOT NULL,
    memo TEXT NOT NULL,
    deed INTEGER,
    PRIMARY KEY (guild_id, id)
) STRICT;
CREATE INDEX transfers_by_player ON transfers (guild_id, player, id);
CREATE INDEX transfers_by_deed ON transfers (guild_id, deed, id) WHERE deed IS NOT NULL;

-- Admin actions. One that covers many wallets is done in steps, and has a cursor until its last.
CREATE TABLE deeds (
    guild_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    at INTEGER NOT NULL,
    admin INTEGER,
    kind TEXT NOT NULL,
    reason TEXT NOT NULL,
    target INTEGER,
    amount INTEGER NOT NULL,
    detail TEXT NOT NULL,
    cursor INTEGER,
    wallets INTEGER NOT NULL,
    short INTEGER NOT NULL,
    undone INTEGER NOT NULL,
    logged INTEGER NOT NULL,
    PRIMARY KEY (guild_id, number)
) STRICT;
CREATE INDEX deeds_unlogged ON deeds (guild_id, number) WHERE logged = 0;

-- An import's balances, from before it starts until each is applied.
CREATE TABLE import_rows (
    guild_id INTEGER NOT NULL,
    position INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    balance INTEGER NOT NULL,
    PRIMARY KEY (guild_id, position)
) STRICT;

CREATE TABLE standings (
    guild_id INTEGER NOT NULL,
    season INTEGER NOT NULL,
    account INTEGER NOT NULL,
    worth INTEGER NOT NULL,
    PRIMARY KEY (guild_id, season, account)
) STRICT;
CREATE INDEX standings_by_worth ON standings (guild_id, season, worth DESC, account);

-- seed is the secret of the next result, and inputs the interactions that will go into it.
CREATE TABLE open_tables (
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    id INTEGER NOT NULL,
    version INTEGER NOT NULL,
    deadline REAL NOT NULL,
    seed TEXT NOT NULL,
    inputs TEXT NOT NULL,
    format INTEGER NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (guild_id, channel_id, game)
) STRICT;

CREATE TABLE table_messages (
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    message_id INTEGER NOT NULL,
    PRIMARY KEY (guild_id, channel_id, game)
) STRICT;

-- Every spin and throw, with its proof and, as JSON, what it did to each player.
CREATE TABLE rounds (
    guild_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    at INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    rule_set TEXT NOT NULL,
    result TEXT NOT NULL,
    seed TEXT NOT NULL,
    inputs TEXT NOT NULL,
    draw INTEGER NOT NULL,
    queued INTEGER NOT NULL,
    receipts TEXT NOT NULL,
    PRIMARY KEY (guild_id, number)
) STRICT;
CREATE INDEX rounds_by_channel ON rounds (guild_id, channel_id, number);

-- What the bot remembers about itself, such as the commands that it last sent to Discord.
CREATE TABLE notes (
    name TEXT NOT NULL PRIMARY KEY,
    value TEXT NOT NULL
) STRICT;
