-- local_start is the start as the server's clocks show it, as in 2026-01-02T20:00.
ALTER TABLE tournaments ADD COLUMN local_start TEXT;
ALTER TABLE tournaments ADD COLUMN repeat_days INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tournaments ADD COLUMN empty_nights INTEGER NOT NULL DEFAULT 0;
-- A user's ID, or 0.
ALTER TABLE tournaments ADD COLUMN organiser INTEGER NOT NULL DEFAULT 0;

-- A night's scheduled event on Discord, from just before it is asked for until it is removed.
-- event_id is NULL until Discord has answered, and 0 if it refused.
CREATE TABLE night_events (
    guild_id INTEGER NOT NULL,
    tournament INTEGER NOT NULL,
    event_id INTEGER,
    PRIMARY KEY (guild_id, tournament)
) STRICT;
