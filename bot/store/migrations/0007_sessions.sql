-- Who may play at a channel's web felt. id is the SHA-256 of a token, which only the player has.
-- A link is good once, to be traded for a session.
CREATE TABLE sessions (
    guild_id INTEGER NOT NULL,
    id TEXT NOT NULL,
    account INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    is_link INTEGER NOT NULL,
    expires_at REAL NOT NULL,
    PRIMARY KEY (guild_id, id)
) STRICT;
CREATE INDEX sessions_by_account ON sessions (guild_id, account);
