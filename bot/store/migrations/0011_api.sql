-- A server's key to the HTTP API. hash is the SHA-256 of the key, which only the admin was shown.
CREATE TABLE api_keys (
    guild_id INTEGER NOT NULL,
    hash TEXT NOT NULL,
    PRIMARY KEY (guild_id)
) STRICT;
CREATE UNIQUE INDEX api_keys_by_hash ON api_keys (hash);

-- The transfers lately made through the API. id is the SHA-256 of the request's Idempotency-Key,
-- deed is the admin action that it became, and balance is what the answer said.
CREATE TABLE api_transfers (
    guild_id INTEGER NOT NULL,
    id TEXT NOT NULL,
    deed INTEGER NOT NULL,
    balance INTEGER NOT NULL,
    expires_at REAL NOT NULL,
    PRIMARY KEY (guild_id, id)
) STRICT;
CREATE INDEX api_transfers_by_expiry ON api_transfers (expires_at);
