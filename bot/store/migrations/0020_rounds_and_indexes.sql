-- A transfer that a result made has that result's number.
ALTER TABLE transfers ADD COLUMN round INTEGER;

-- Each payment through the API is an admin action, so a server may have millions. These find the others.
CREATE INDEX admin_actions_not_payments ON admin_actions (guild_id, COALESCE(target, 0), number)
    WHERE kind NOT IN ('give', 'take');
CREATE INDEX admin_actions_not_by_the_api ON admin_actions (guild_id, number)
    WHERE NOT (admin_id IS NULL AND admin_name = 'the API');
CREATE INDEX admin_actions_undoing ON admin_actions (guild_id, amount) WHERE kind = 'undo';
CREATE INDEX admin_actions_by_admin ON admin_actions (guild_id, admin_id) WHERE admin_id IS NOT NULL;
CREATE INDEX admin_actions_by_target ON admin_actions (guild_id, target, number);

-- These find a player's dealings with admins, members and the shop, among all their bets.
CREATE INDEX transfers_by_admins ON transfers (guild_id, player, admin_action, id)
    WHERE admin_action IS NOT NULL;
CREATE INDEX transfers_spent ON transfers (guild_id, player, id)
    WHERE reason IN ('gift', 'purchase', 'refund');
