-- Who may use a server's dashboard. id is the SHA-256 of a token, which only the admin has.
-- A link is good once, to be traded for a session. An admin needs no wallet, so this has their user ID.
CREATE TABLE dashboard_sessions (
    guild_id INTEGER NOT NULL,
    id TEXT NOT NULL,
    user_id INTEGER NOT NULL,
    is_link INTEGER NOT NULL,
    expires_at REAL NOT NULL,
    PRIMARY KEY (guild_id, id)
) STRICT;
-- The orders in which the dashboard lists members, admin actions and gifts.
CREATE INDEX members_by_name ON members (guild_id, lower(name), account);
CREATE INDEX wallets_by_chips ON wallets (guild_id, (balance + staked), account);
CREATE INDEX wallets_by_gifts ON wallets (guild_id, net_gifts, account) WHERE net_gifts > 0;
CREATE INDEX wallets_banned ON wallets (guild_id, banned_at, account) WHERE banned_at IS NOT NULL;
DROP INDEX admin_actions_by_admin;
CREATE INDEX admin_actions_by_admin ON admin_actions (guild_id, admin_id, number) WHERE admin_id IS NOT NULL;
CREATE INDEX admin_actions_by_kind ON admin_actions (guild_id, kind, number)
    WHERE NOT (admin_id IS NULL AND admin_name = 'the API');
CREATE INDEX admin_actions_by_the_api ON admin_actions (guild_id, number)
    WHERE admin_id IS NULL AND admin_name = 'the API';
CREATE INDEX transfers_given ON transfers (guild_id, id) WHERE reason = 'gift';
