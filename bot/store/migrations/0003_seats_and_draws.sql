-- A row for each seat, so that a bet writes only its own. Tables in state format 1 hold their seats themselves,
-- and are split when the database is opened.
CREATE TABLE seats (
    guild_id INTEGER NOT NULL,
    table_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (guild_id, table_id, number)
) STRICT;

-- As JSON, each value that was drawn in the round. Where a result has none, it is itself its one draw.
ALTER TABLE open_tables ADD COLUMN draws TEXT NOT NULL DEFAULT '[]';
ALTER TABLE rounds ADD COLUMN draws TEXT NOT NULL DEFAULT '[]';
