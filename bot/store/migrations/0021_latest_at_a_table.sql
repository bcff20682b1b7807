-- These find a table's latest results and its latest tournament, among those of other games and channels.
CREATE INDEX rounds_by_table ON rounds (guild_id, channel_id, game, number);
CREATE INDEX tournaments_by_table ON tournaments (guild_id, channel_id, game, id);
