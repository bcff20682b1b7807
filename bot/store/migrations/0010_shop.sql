-- The roles on sale. days is NULL for a role that is sold for good. listed_by is a user ID, or 0 once erased.
CREATE TABLE listings (
    guild_id INTEGER NOT NULL,
    role_id INTEGER NOT NULL,
    price INTEGER NOT NULL,
    days INTEGER,
    listed_by INTEGER NOT NULL,
    PRIMARY KEY (guild_id, role_id)
) STRICT;

-- The purchases that still need something done: a role given, or taken back when its days are up.
CREATE TABLE orders (
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    role_id INTEGER NOT NULL,
    id INTEGER NOT NULL,
    account INTEGER NOT NULL,
    price INTEGER NOT NULL,
    days INTEGER,
    bought_at INTEGER NOT NULL,
    due_at INTEGER NOT NULL,
    ends_at INTEGER,
    PRIMARY KEY (guild_id, user_id, role_id)
) STRICT;
CREATE INDEX orders_by_due ON orders (due_at);
