-- How much of an imported balance was at stake when Croupier exported it.
ALTER TABLE import_rows ADD COLUMN staked INTEGER NOT NULL DEFAULT 0;
