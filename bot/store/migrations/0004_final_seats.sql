-- How each player stood when a table's game ended. net is what they won or lost at that table.
CREATE TABLE final_seats (
    guild_id INTEGER NOT NULL,
    table_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    account INTEGER NOT NULL,
    net INTEGER NOT NULL,
    wallet INTEGER NOT NULL,
    PRIMARY KEY (guild_id, table_id, number)
) STRICT;
