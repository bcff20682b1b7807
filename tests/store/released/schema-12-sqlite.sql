-- Stored by Croupier at commit 816c1a1, on server 1. User 1 has hit once at blackjack in channel 1, for 100.
-- Users 2 and 3 have bets down in the last round of a tournament in channel 2. User 4 has paid 600 for role 70,
-- which is not given yet, and has looked at the slot machine.
BEGIN TRANSACTION;
CREATE TABLE actions (
    guild_id INTEGER NOT NULL,
    id TEXT NOT NULL,
    at INTEGER NOT NULL,
    PRIMARY KEY (guild_id, id)
) STRICT;
INSERT INTO "actions" VALUES(1,'1',0);
INSERT INTO "actions" VALUES(1,'2',0);
INSERT INTO "actions" VALUES(1,'draw:3:2',0);
INSERT INTO "actions" VALUES(1,'3',0);
INSERT INTO "actions" VALUES(1,'4',0);
INSERT INTO "actions" VALUES(1,'5',0);
INSERT INTO "actions" VALUES(1,'6',0);
INSERT INTO "actions" VALUES(1,'7',0);
INSERT INTO "actions" VALUES(1,'tournament:5',0);
INSERT INTO "actions" VALUES(1,'8',0);
INSERT INTO "actions" VALUES(1,'9',0);
INSERT INTO "actions" VALUES(1,'10',0);
INSERT INTO "actions" VALUES(1,'11',0);
INSERT INTO "actions" VALUES(1,'draw:12:5',0);
INSERT INTO "actions" VALUES(1,'12',0);
INSERT INTO "actions" VALUES(1,'13',0);
INSERT INTO "actions" VALUES(1,'14',0);
INSERT INTO "actions" VALUES(1,'15',0);
INSERT INTO "actions" VALUES(1,'16',0);
CREATE TABLE api_keys (
    guild_id INTEGER NOT NULL,
    hash TEXT NOT NULL,
    PRIMARY KEY (guild_id)
) STRICT;
CREATE TABLE api_transfers (
    guild_id INTEGER NOT NULL,
    id TEXT NOT NULL,
    deed INTEGER NOT NULL,
    balance INTEGER NOT NULL,
    expires_at REAL NOT NULL,
    PRIMARY KEY (guild_id, id)
) STRICT;
CREATE TABLE buy_ins (
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    account INTEGER NOT NULL,
    stack INTEGER NOT NULL,
    expires_at REAL NOT NULL,
    PRIMARY KEY (guild_id, channel_id, game, account)
) STRICT;
CREATE TABLE deeds (
    guild_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    at INTEGER NOT NULL,
    kind TEXT NOT NULL,
    reason TEXT NOT NULL,
    target INTEGER,
    amount INTEGER NOT NULL,
    detail TEXT NOT NULL,
    cursor INTEGER,
    wallets INTEGER NOT NULL,
    short INTEGER NOT NULL,
    undone INTEGER NOT NULL,
    logged INTEGER NOT NULL, admin_id INTEGER, admin_name TEXT NOT NULL DEFAULT '', last_account INTEGER, spared INTEGER NOT NULL DEFAULT 0, capped INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (guild_id, number)
) STRICT;
INSERT INTO "deeds" VALUES(1,1,0,'tournament','',NULL,0,'created the roulette tournament in <#2>, with an entry of 100 and a prize of 0',NULL,0,0,0,1,9,'user 9',NULL,0,0);
INSERT INTO "deeds" VALUES(1,2,0,'tournament','',NULL,0,'started the roulette tournament in <#2>',NULL,0,0,0,1,9,'user 9',NULL,0,0);
INSERT INTO "deeds" VALUES(1,3,0,'shop','',NULL,0,'put <@&70> on sale at 600, for good',NULL,0,0,0,1,9,'user 9',NULL,0,0);
CREATE TABLE entrants (
    guild_id INTEGER NOT NULL,
    tournament INTEGER NOT NULL,
    position INTEGER NOT NULL,
    account INTEGER NOT NULL,
    place INTEGER NOT NULL,
    stack INTEGER NOT NULL,
    sat_out INTEGER NOT NULL,
    prize INTEGER NOT NULL,
    PRIMARY KEY (guild_id, tournament, position)
) STRICT;
INSERT INTO "entrants" VALUES(1,5,0,6,0,0,0,0);
INSERT INTO "entrants" VALUES(1,5,1,9,0,0,0,0);
CREATE TABLE erased (
    guild_id INTEGER NOT NULL,
    fingerprint TEXT NOT NULL,
    daily_at INTEGER,
    rescue_at INTEGER,
    gift_at INTEGER,
    banned_at INTEGER,
    excluded_until INTEGER, gifted INTEGER NOT NULL DEFAULT 0, after_deed INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (guild_id, fingerprint)
) STRICT;
CREATE TABLE exposures (
    guild_id INTEGER NOT NULL,
    account INTEGER NOT NULL,
    terms TEXT NOT NULL,
    staked INTEGER NOT NULL,
    PRIMARY KEY (guild_id, account, terms)
) STRICT;
CREATE TABLE final_seats (
    guild_id INTEGER NOT NULL,
    table_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    account INTEGER NOT NULL,
    net INTEGER NOT NULL,
    wallet INTEGER NOT NULL,
    PRIMARY KEY (guild_id, table_id, number)
) STRICT;
CREATE TABLE import_rows (
    guild_id INTEGER NOT NULL,
    position INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    balance INTEGER NOT NULL,
    PRIMARY KEY (guild_id, position)
) STRICT;
CREATE TABLE imported (
    guild_id INTEGER NOT NULL,
    deed INTEGER NOT NULL,
    account INTEGER NOT NULL,
    PRIMARY KEY (guild_id, deed, account)
) STRICT;
CREATE TABLE listings (
    guild_id INTEGER NOT NULL,
    role_id INTEGER NOT NULL,
    price INTEGER NOT NULL,
    days INTEGER,
    listed_by INTEGER NOT NULL,
    PRIMARY KEY (guild_id, role_id)
) STRICT;
INSERT INTO "listings" VALUES(1,70,600,NULL,9);
CREATE TABLE machines (
    guild_id INTEGER NOT NULL,
    account INTEGER NOT NULL,
    game TEXT NOT NULL,
    id INTEGER NOT NULL,
    seed TEXT NOT NULL,
    last_round INTEGER NOT NULL,
    PRIMARY KEY (guild_id, account, game)
) STRICT;
INSERT INTO "machines" VALUES(1,13,'slots',17,'a33621137206701670817ccc379c96319eeed7b9280d7e5ae734ae90e05948ea',0);
CREATE TABLE members (
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    account INTEGER NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (guild_id, user_id),
    UNIQUE (guild_id, account)
) STRICT;
INSERT INTO "members" VALUES(1,1,1,'user 1');
INSERT INTO "members" VALUES(1,2,6,'user 2');
INSERT INTO "members" VALUES(1,3,9,'user 3');
INSERT INTO "members" VALUES(1,4,13,'user 4');
CREATE TABLE migrations (version INTEGER PRIMARY KEY) STRICT;
INSERT INTO "migrations" VALUES(1);
INSERT INTO "migrations" VALUES(2);
INSERT INTO "migrations" VALUES(3);
INSERT INTO "migrations" VALUES(4);
INSERT INTO "migrations" VALUES(5);
INSERT INTO "migrations" VALUES(6);
INSERT INTO "migrations" VALUES(7);
INSERT INTO "migrations" VALUES(8);
INSERT INTO "migrations" VALUES(9);
INSERT INTO "migrations" VALUES(10);
INSERT INTO "migrations" VALUES(11);
INSERT INTO "migrations" VALUES(12);
CREATE TABLE notes (
    name TEXT NOT NULL PRIMARY KEY,
    value TEXT NOT NULL
) STRICT;
INSERT INTO "notes" VALUES('erasure key','28262931660471b5b684d4fe5737ec00ef8bfc5bc86ee176487c5afe93ad389f');
CREATE TABLE open_tables (
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    id INTEGER NOT NULL,
    version INTEGER NOT NULL,
    deadline REAL NOT NULL,
    seed TEXT NOT NULL,
    inputs TEXT NOT NULL,
    format INTEGER NOT NULL,
    state TEXT NOT NULL, draws TEXT NOT NULL DEFAULT '[]',
    PRIMARY KEY (guild_id, channel_id, game)
) STRICT;
INSERT INTO "open_tables" VALUES(1,1,'blackjack',3,4,30.0,'984b6ad3b1d3190526f16468d4234810b2ee94db346296a537c70ac14e317cf1','2,3',2,'{"rules":{"name":"standard","min_bet":1,"max_bet":1000000,"payouts":[],"hits_soft_17":false},"closes_at":600.0,"turn":null,"played":0,"seal":null,"tournament":null,"phase":"playing","deals_at":null,"dealer":["4♠","3♠"],"awaited":[{"account":1,"until":30.0,"step":3}],"step":3,"recent":[]}','[[0,1,"10♥",false],[1,1,"4♠",false],[2,1,"5♠",false],[3,1,"3♠",false],[4,2,"2♣",false]]');
INSERT INTO "open_tables" VALUES(1,2,'roulette',12,8,30.0,'51c5b4aee37e86f233b3c99541e80b23300eb2761a0216bf345c1acdc968600d','12,13',2,'{"rules":{"name":"european","min_bet":1,"max_bet":1000000,"payouts":[],"turn_seconds":60,"countdown_seconds":30},"closes_at":600.0,"turn":null,"played":1,"seal":null,"tournament":{"id":5,"rounds":2,"stack":1000,"played":1},"mode":"shared","mode_chosen":true,"spins_at":30.0,"recent":[1],"winners":[[1,1]]}','[]');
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
INSERT INTO "orders" VALUES(1,4,70,15,13,600,NULL,0,30,NULL);
CREATE TABLE rounds (
    guild_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    at INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    rule_set TEXT NOT NULL,
    result TEXT NOT NULL,
    seed TEXT NOT NULL,
    inputs TEXT NOT NULL,
    draw INTEGER NOT NULL,
    queued INTEGER NOT NULL,
    receipts TEXT NOT NULL, draws TEXT NOT NULL DEFAULT '[]', tournament INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (guild_id, number)
) STRICT;
INSERT INTO "rounds" VALUES(1,1,0,2,'roulette','european','1','bf762b8d3dfeeda8fa06e261db491e23db747fba2b0cafdd2ba1fe5bac055556','8,9,10,11',0,1,'[{"account":6,"seat":1,"wallet":1100,"lines":[{"name":"red","stake":100,"net":100,"moved_to":null,"stays_up":false}]},{"account":9,"seat":2,"wallet":900,"lines":[{"name":"black","stake":100,"net":-100,"moved_to":null,"stays_up":false}]}]','[[0,4,"1",true]]',5);
CREATE TABLE seats (
    guild_id INTEGER NOT NULL,
    table_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (guild_id, table_id, number)
) STRICT;
INSERT INTO "seats" VALUES(1,3,1,'{"number":1,"account":1,"idle_at":300.0,"active":true,"stack":null,"left":false,"net":0,"takes_turns":true,"missed_turns":0,"ready":false,"wagers":[{"bet":{"number":1,"cards":["10♥","5♠","2♣"],"is_split":false,"has_doubled":false,"has_stood":false},"stake":100}],"undo":[],"last_bets":[{"bet":{"number":1,"cards":[],"is_split":false,"has_doubled":false,"has_stood":false},"stake":100}],"has_rebet":false,"rounds_bet":0,"is_out":false}');
INSERT INTO "seats" VALUES(1,12,1,'{"number":1,"account":6,"idle_at":300.0,"active":true,"stack":null,"left":false,"net":100,"takes_turns":true,"missed_turns":0,"ready":false,"wagers":[{"bet":{"kind":"red","pockets":[1,3,5,7,9,12,14,16,18,19,21,23,25,27,30,32,34,36],"in_prison":false},"stake":50}],"undo":[[{"bet":{"kind":"red","pockets":[1,3,5,7,9,12,14,16,18,19,21,23,25,27,30,32,34,36],"in_prison":false},"stake":0}]],"last_bets":[{"bet":{"kind":"red","pockets":[1,3,5,7,9,12,14,16,18,19,21,23,25,27,30,32,34,36],"in_prison":false},"stake":100}],"has_rebet":false,"rounds_bet":1,"is_out":false}');
INSERT INTO "seats" VALUES(1,12,2,'{"number":2,"account":9,"idle_at":300.0,"active":true,"stack":null,"left":false,"net":-100,"takes_turns":true,"missed_turns":0,"ready":false,"wagers":[{"bet":{"kind":"black","pockets":[2,4,6,8,10,11,13,15,17,20,22,24,26,28,29,31,33,35],"in_prison":false},"stake":50}],"undo":[[{"bet":{"kind":"black","pockets":[2,4,6,8,10,11,13,15,17,20,22,24,26,28,29,31,33,35],"in_prison":false},"stake":0}]],"last_bets":[{"bet":{"kind":"black","pockets":[2,4,6,8,10,11,13,15,17,20,22,24,26,28,29,31,33,35],"in_prison":false},"stake":100}],"has_rebet":false,"rounds_bet":1,"is_out":false}');
CREATE TABLE servers (
    guild_id INTEGER NOT NULL PRIMARY KEY,
    house TEXT NOT NULL,
    serial INTEGER NOT NULL,
    rounds INTEGER NOT NULL,
    deeds INTEGER NOT NULL,
    season INTEGER NOT NULL,
    sweeping INTEGER,
    removed_at INTEGER
) STRICT;
INSERT INTO "servers" VALUES(1,'{"starting_chips":1000,"min_bet":1,"max_bet":1000000,"lock_rules":false,"daily_chips":250,"daily_hour":0,"streak_bonus":0,"streak_days":7,"rescue_chips":50,"chip_name":"chips","chip_singular":"","gift_cap":0,"gift_after_days":0,"role_bonuses":{},"channels":[],"channel_limits":{},"manager_role":null,"log_channel":null,"payouts":{},"house_rules":{}}',17,1,3,1,NULL,NULL);
CREATE TABLE sessions (
    guild_id INTEGER NOT NULL,
    id TEXT NOT NULL,
    account INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    is_link INTEGER NOT NULL,
    expires_at REAL NOT NULL,
    PRIMARY KEY (guild_id, id)
) STRICT;
CREATE TABLE spared (
    guild_id INTEGER NOT NULL,
    deed INTEGER NOT NULL,
    account INTEGER NOT NULL,
    PRIMARY KEY (guild_id, deed, account)
) STRICT;
CREATE TABLE standings (
    guild_id INTEGER NOT NULL,
    season INTEGER NOT NULL,
    account INTEGER NOT NULL,
    worth INTEGER NOT NULL, ranked INTEGER NOT NULL DEFAULT 1,
    PRIMARY KEY (guild_id, season, account)
) STRICT;
CREATE TABLE table_messages (
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    message_id INTEGER NOT NULL,
    PRIMARY KEY (guild_id, channel_id, game)
) STRICT;
CREATE TABLE tournaments (
    guild_id INTEGER NOT NULL,
    id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    rounds INTEGER NOT NULL,
    entry INTEGER NOT NULL,
    prize INTEGER NOT NULL,
    stack INTEGER NOT NULL,
    min_bet INTEGER NOT NULL,
    max_bet INTEGER NOT NULL,
    created_at INTEGER NOT NULL,
    starts_at INTEGER,
    stage TEXT NOT NULL,
    message_id INTEGER,
    played INTEGER NOT NULL,
    ended_at INTEGER,
    PRIMARY KEY (guild_id, id)
) STRICT;
INSERT INTO "tournaments" VALUES(1,5,2,'roulette',2,100,0,1000,1,1000000,0,NULL,'running',NULL,0,NULL);
CREATE TABLE transfers (
    guild_id INTEGER NOT NULL,
    id INTEGER NOT NULL,
    action_id TEXT NOT NULL,
    at INTEGER NOT NULL,
    source INTEGER NOT NULL,
    target INTEGER NOT NULL,
    amount INTEGER NOT NULL CHECK (amount > 0),
    player INTEGER NOT NULL,
    reason TEXT NOT NULL,
    memo TEXT NOT NULL,
    deed INTEGER,
    PRIMARY KEY (guild_id, id)
) STRICT;
INSERT INTO "transfers" VALUES(1,2,'1',0,-1,1,1000,1,'welcome','',NULL);
INSERT INTO "transfers" VALUES(1,4,'1',0,1,3,100,1,'stake','blackjack',NULL);
INSERT INTO "transfers" VALUES(1,7,'5',0,-1,6,1000,6,'welcome','',NULL);
INSERT INTO "transfers" VALUES(1,8,'5',0,6,5,100,6,'entry','roulette',NULL);
INSERT INTO "transfers" VALUES(1,10,'6',0,-1,9,1000,9,'welcome','',NULL);
INSERT INTO "transfers" VALUES(1,11,'6',0,9,5,100,9,'entry','roulette',NULL);
INSERT INTO "transfers" VALUES(1,14,'15',0,-1,13,1000,13,'welcome','',NULL);
INSERT INTO "transfers" VALUES(1,16,'15',0,13,-2,600,13,'purchase','70',NULL);
CREATE TABLE wallets (
    guild_id INTEGER NOT NULL,
    account INTEGER NOT NULL,
    worth INTEGER,
    balance INTEGER NOT NULL CHECK (balance >= 0),
    staked INTEGER NOT NULL CHECK (staked >= 0),
    chip INTEGER NOT NULL,
    lessons INTEGER NOT NULL,
    absent INTEGER NOT NULL,
    wagered INTEGER NOT NULL,
    won INTEGER NOT NULL,
    net INTEGER NOT NULL,
    best_win INTEGER NOT NULL,
    longest_hand INTEGER NOT NULL,
    gifted INTEGER NOT NULL,
    daily_at INTEGER,
    rescue_at INTEGER,
    gift_at INTEGER,
    banned_at INTEGER,
    excluded_until INTEGER, coaching TEXT NOT NULL DEFAULT '{}', streak INTEGER NOT NULL DEFAULT 0, badges TEXT NOT NULL DEFAULT '',
    PRIMARY KEY (guild_id, account)
) STRICT;
INSERT INTO "wallets" VALUES(1,1,1000,900,100,10,0,0,0,0,0,0,0,0,NULL,NULL,NULL,NULL,NULL,'{}',0,'');
INSERT INTO "wallets" VALUES(1,6,1000,900,100,10,0,0,0,0,0,0,0,0,NULL,NULL,NULL,NULL,NULL,'{"roulette":{"bet":0,"numbers":2,"spin":0}}',0,'');
INSERT INTO "wallets" VALUES(1,9,1000,900,100,10,0,0,0,0,0,0,0,0,NULL,NULL,NULL,NULL,NULL,'{"roulette":{"bet":0,"numbers":2,"spin":0}}',0,'');
INSERT INTO "wallets" VALUES(1,13,400,400,0,10,0,0,0,0,0,0,0,0,NULL,NULL,NULL,NULL,NULL,'{}',0,'');
CREATE TABLE worth_bands (
    guild_id INTEGER NOT NULL,
    band INTEGER NOT NULL,
    wallets INTEGER NOT NULL,
    PRIMARY KEY (guild_id, band)
) STRICT;
INSERT INTO "worth_bands" VALUES(1,317,3);
INSERT INTO "worth_bands" VALUES(1,228,1);
CREATE TABLE writers (
    epoch TEXT NOT NULL PRIMARY KEY,
    shards TEXT NOT NULL,
    shard_count INTEGER NOT NULL,
    backend INTEGER NOT NULL
) STRICT;
CREATE INDEX wallets_by_worth ON wallets (guild_id, worth DESC, account);
CREATE INDEX transfers_by_player ON transfers (guild_id, player, id);
CREATE INDEX transfers_by_deed ON transfers (guild_id, deed, id) WHERE deed IS NOT NULL;
CREATE INDEX deeds_unlogged ON deeds (guild_id, number) WHERE logged = 0;
CREATE INDEX standings_by_worth ON standings (guild_id, season, worth DESC, account);
CREATE INDEX rounds_by_channel ON rounds (guild_id, channel_id, number);
CREATE INDEX sessions_by_account ON sessions (guild_id, account);
CREATE INDEX tournaments_live ON tournaments (guild_id) WHERE ended_at IS NULL;
CREATE INDEX entrants_by_account ON entrants (guild_id, account);
CREATE INDEX orders_by_due ON orders (due_at);
CREATE UNIQUE INDEX api_keys_by_hash ON api_keys (hash);
CREATE INDEX api_transfers_by_expiry ON api_transfers (expires_at);
COMMIT;
