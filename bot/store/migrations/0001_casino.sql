-- Account, table, transfer and round numbers all come from their server's serial.
CREATE TABLE servers (
    guild_id INTEGER NOT NULL PRIMARY KEY,
    serial INTEGER NOT NULL,
    house TEXT NOT NULL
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

CREATE TABLE wallets (
    guild_id INTEGER NOT NULL,
    account INTEGER NOT NULL,
    balance INTEGER NOT NULL CHECK (balance >= 0),
    daily_at INTEGER,
    chip INTEGER NOT NULL,
    lessons INTEGER NOT NULL,
    PRIMARY KEY (guild_id, account)
) STRICT;

-- Every action that was decided, so that one that comes again changes nothing.
CREATE TABLE actions (
    guild_id INTEGER NOT NULL,
    id TEXT NOT NULL,
    at INTEGER NOT NULL,
    PRIMARY KEY (guild_id, id)
) STRICT;

-- Append-only. A source or target is a wallet, a table, the mint (-1) or the house (-2).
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
    PRIMARY KEY (guild_id, id)
) STRICT;

CREATE TABLE open_tables (
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    id INTEGER NOT NULL,
    version INTEGER NOT NULL,
    deadline REAL NOT NULL,
    format INTEGER NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (guild_id, channel_id, game)
) STRICT;

-- Each table's live message, so that it can be taken away after a restart.
CREATE TABLE table_messages (
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    message_id INTEGER NOT NULL,
    PRIMARY KEY (guild_id, channel_id, game)
) STRICT;

-- Every spin and throw, and as JSON, what it did to each player.
CREATE TABLE rounds (
    guild_id INTEGER NOT NULL,
    id INTEGER NOT NULL,
    action_id TEXT NOT NULL,
    at INTEGER NOT NULL,
    table_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    result TEXT NOT NULL,
    receipts TEXT NOT NULL,
    PRIMARY KEY (guild_id, id)
) STRICT;

-- What the bot remembers about itself, such as the commands that it last sent to Discord.
CREATE TABLE notes (
    name TEXT NOT NULL PRIMARY KEY,
    value TEXT NOT NULL
) STRICT;
