-- request_hash is the SHA-256 of a transfer's Idempotency-Key, member, amount and reason together.
-- It is NULL for a transfer that was made before this migration.
ALTER TABLE api_transfers ADD COLUMN request_hash TEXT;

-- confirmed is 1 if the role may be sold although some channels are hidden from the bot.
ALTER TABLE listings ADD COLUMN confirmed INTEGER NOT NULL DEFAULT 0;
