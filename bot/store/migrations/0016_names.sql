-- Tables and columns take the names that the code has for them.
ALTER TABLE deeds RENAME TO admin_actions;
ALTER TABLE servers RENAME COLUMN house TO settings;
ALTER TABLE servers RENAME COLUMN deeds TO admin_actions;
ALTER TABLE servers RENAME COLUMN sweeping TO bulk_action;
ALTER TABLE transfers RENAME COLUMN deed TO admin_action;
ALTER TABLE imported RENAME COLUMN deed TO admin_action;
ALTER TABLE spared RENAME COLUMN deed TO admin_action;
ALTER TABLE api_transfers RENAME COLUMN deed TO admin_action;
ALTER TABLE cleared_gifts RENAME COLUMN deed TO admin_action;
ALTER TABLE shortfalls RENAME COLUMN deed TO admin_action;
ALTER TABLE erased RENAME COLUMN after_deed TO after_action;
ALTER TABLE orders RENAME COLUMN after_deed TO after_action;

-- transfers_by_deed keeps its name: SQLite cannot rename an index, and making it anew would read the whole ledger.
DROP INDEX deeds_unlogged;
CREATE INDEX admin_actions_unlogged ON admin_actions (guild_id, number) WHERE logged = 0;
DROP INDEX deeds_of_erased_admins;
CREATE INDEX admin_actions_of_erased_admins ON admin_actions (at) WHERE erased_as IS NOT NULL;
