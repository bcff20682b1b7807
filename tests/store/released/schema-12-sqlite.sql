-- Stored by Croupier at commit 816c1a1, on server 1. Users 5 and 6 ended season 1 with 1,300 and 1,200. Since
-- then, user 5 has done nothing, user 6 has given 200 to user 8, and user 7 has claimed a daily and been banned.
-- User 1 has hit once at blackjack in channel 1, for 100. Users 2 and 3 have bets down in the last round of a
-- tournament in channel 2. User 4 has paid 600 for role 70, which is not given yet, and has looked at slots.
BEGIN TRANSACTION;
CREATE TABLE actions (
    guild_id INTEGER NOT NULL,
    id TEXT NOT NULL,
    at INTEGER NOT NULL,
    PRIMARY KEY (guild_id, id)
) STRICT;
INSERT INTO "actions" VALUES(1,'1',0);
INSERT INTO "actions" VALUES(1,'2',0);
INSERT INTO "actions" VALUES(1,'3',0);
INSERT INTO "actions" VALUES(1,'4',10);
INSERT INTO "actions" VALUES(1,'5',20);
INSERT INTO "actions" VALUES(1,'6',20);
INSERT INTO "actions" VALUES(1,'7',20);
INSERT INTO "actions" VALUES(1,'8',20);
INSERT INTO "actions" VALUES(1,'9',20);
INSERT INTO "actions" VALUES(1,'10',20);
INSERT INTO "actions" VALUES(1,'11',20);
INSERT INTO "actions" VALUES(1,'tournament:18',20);
INSERT INTO "actions" VALUES(1,'12',20);
INSERT INTO "actions" VALUES(1,'13',20);
INSERT INTO "actions" VALUES(1,'14',20);
INSERT INTO "actions" VALUES(1,'15',20);
INSERT INTO "actions" VALUES(1,'draw:25:5',20);
INSERT INTO "actions" VALUES(1,'16',20);
INSERT INTO "actions" VALUES(1,'17',20);
INSERT INTO "actions" VALUES(1,'18',20);
INSERT INTO "actions" VALUES(1,'19',20);
INSERT INTO "actions" VALUES(1,'draw:28:2',20);
INSERT INTO "actions" VALUES(1,'20',20);
INSERT INTO "actions" VALUES(1,'21',20);
INSERT INTO "actions" VALUES(1,'22',20);
INSERT INTO "actions" VALUES(1,'23',20);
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
INSERT INTO "deeds" VALUES(1,1,10,'season','',NULL,1000,'1',NULL,2,0,0,1,9,'user 9',8,0,0);
INSERT INTO "deeds" VALUES(1,2,20,'ban','',11,0,'',NULL,0,0,0,1,9,'user 9',NULL,0,0);
INSERT INTO "deeds" VALUES(1,3,20,'tournament','',NULL,0,'created the roulette tournament in <#2>, with an entry of 100 and a prize of 0',NULL,0,0,0,1,9,'user 9',NULL,0,0);
INSERT INTO "deeds" VALUES(1,4,20,'tournament','',NULL,0,'started the roulette tournament in <#2>',NULL,0,0,0,1,9,'user 9',NULL,0,0);
INSERT INTO "deeds" VALUES(1,5,20,'shop','',NULL,0,'put <@&70> on sale at 600, for good',NULL,0,0,0,1,9,'user 9',NULL,0,0);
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
INSERT INTO "entrants" VALUES(1,18,0,19,0,0,0,0);
INSERT INTO "entrants" VALUES(1,18,1,22,0,0,0,0);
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
INSERT INTO "machines" VALUES(1,30,'slots',34,'3fdba35f04dc8c462986c992bcf875546257113072a909c162f7e470e581e278',0);
CREATE TABLE members (
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    account INTEGER NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (guild_id, user_id),
    UNIQUE (guild_id, account)
) STRICT;
INSERT INTO "members" VALUES(1,5,1,'user 5');
INSERT INTO "members" VALUES(1,6,4,'user 6');
INSERT INTO "members" VALUES(1,7,11,'user 7');
INSERT INTO "members" VALUES(1,8,14,'user 8');
INSERT INTO "members" VALUES(1,2,19,'user 2');
INSERT INTO "members" VALUES(1,3,22,'user 3');
INSERT INTO "members" VALUES(1,1,26,'user 1');
INSERT INTO "members" VALUES(1,4,30,'user 4');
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
INSERT INTO "notes" VALUES('erasure key','95761f22eedd5c53a96157a27b6170ee647d399ee32994589e19196cc53b9eef');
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
INSERT INTO "open_tables" VALUES(1,2,'roulette',25,8,50.0,'4fc82b26aecb47d2868c4efbe3581732a3e7cbcc6c2efb32062c08170a05eeb8','16,17',2,'{"rules":{"name":"european","min_bet":1,"max_bet":1000000,"payouts":[],"turn_seconds":60,"countdown_seconds":30},"closes_at":620.0,"turn":null,"played":1,"seal":null,"tournament":{"id":18,"rounds":2,"stack":1000,"played":1},"mode":"shared","mode_chosen":true,"spins_at":50.0,"recent":[1],"winners":[[1,1]]}','[]');
INSERT INTO "open_tables" VALUES(1,1,'blackjack',28,4,50.0,'6b51d431df5d7f141cbececcf79edf3dd861c3b4069f0b11661a3eefacbba918','19,20',2,'{"rules":{"name":"standard","min_bet":1,"max_bet":1000000,"payouts":[],"hits_soft_17":false},"closes_at":620.0,"turn":null,"played":0,"seal":null,"tournament":null,"phase":"playing","deals_at":null,"dealer":["2♠","8♠"],"awaited":[{"account":26,"until":50.0,"step":3}],"step":3,"recent":[]}','[[0,1,"5♥",false],[1,1,"2♠",false],[2,1,"5♠",false],[3,1,"8♠",false],[4,2,"10♥",false]]');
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
INSERT INTO "orders" VALUES(1,4,70,32,30,600,NULL,20,50,NULL);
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
INSERT INTO "rounds" VALUES(1,1,20,2,'roulette','european','1','4a44dc15364204a80fe80e9039455cc1608281820fe2b24f1e5233ade6af1dd5','12,13,14,15',0,1,'[{"account":19,"seat":1,"wallet":1100,"lines":[{"name":"red","stake":100,"net":100,"moved_to":null,"stays_up":false}]},{"account":22,"seat":2,"wallet":900,"lines":[{"name":"black","stake":100,"net":-100,"moved_to":null,"stays_up":false}]}]','[[0,4,"1",true]]',18);
CREATE TABLE seats (
    guild_id INTEGER NOT NULL,
    table_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (guild_id, table_id, number)
) STRICT;
INSERT INTO "seats" VALUES(1,25,1,'{"number":1,"account":19,"idle_at":320.0,"active":true,"stack":null,"left":false,"net":100,"takes_turns":true,"missed_turns":0,"ready":false,"wagers":[{"bet":{"kind":"red","pockets":[1,3,5,7,9,12,14,16,18,19,21,23,25,27,30,32,34,36],"in_prison":false},"stake":50}],"undo":[[{"bet":{"kind":"red","pockets":[1,3,5,7,9,12,14,16,18,19,21,23,25,27,30,32,34,36],"in_prison":false},"stake":0}]],"last_bets":[{"bet":{"kind":"red","pockets":[1,3,5,7,9,12,14,16,18,19,21,23,25,27,30,32,34,36],"in_prison":false},"stake":100}],"has_rebet":false,"rounds_bet":1,"is_out":false}');
INSERT INTO "seats" VALUES(1,25,2,'{"number":2,"account":22,"idle_at":320.0,"active":true,"stack":null,"left":false,"net":-100,"takes_turns":true,"missed_turns":0,"ready":false,"wagers":[{"bet":{"kind":"black","pockets":[2,4,6,8,10,11,13,15,17,20,22,24,26,28,29,31,33,35],"in_prison":false},"stake":50}],"undo":[[{"bet":{"kind":"black","pockets":[2,4,6,8,10,11,13,15,17,20,22,24,26,28,29,31,33,35],"in_prison":false},"stake":0}]],"last_bets":[{"bet":{"kind":"black","pockets":[2,4,6,8,10,11,13,15,17,20,22,24,26,28,29,31,33,35],"in_prison":false},"stake":100}],"has_rebet":false,"rounds_bet":1,"is_out":false}');
INSERT INTO "seats" VALUES(1,28,1,'{"number":1,"account":26,"idle_at":320.0,"active":true,"stack":null,"left":false,"net":0,"takes_turns":true,"missed_turns":0,"ready":false,"wagers":[{"bet":{"number":1,"cards":["5♥","5♠","10♥"],"is_split":false,"has_doubled":false,"has_stood":false},"stake":100}],"undo":[],"last_bets":[{"bet":{"number":1,"cards":[],"is_split":false,"has_doubled":false,"has_stood":false},"stake":100}],"has_rebet":false,"rounds_bet":0,"is_out":false}');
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
INSERT INTO "servers" VALUES(1,'{"starting_chips":1000,"min_bet":1,"max_bet":1000000,"lock_rules":false,"daily_chips":250,"daily_hour":0,"streak_bonus":0,"streak_days":7,"rescue_chips":50,"chip_name":"chips","chip_singular":"","gift_cap":0,"gift_after_days":0,"role_bonuses":{},"channels":[],"channel_limits":{},"manager_role":null,"log_channel":null,"payouts":{},"house_rules":{}}',34,1,5,2,NULL,NULL);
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
INSERT INTO "standings" VALUES(1,1,1,1300,1);
INSERT INTO "standings" VALUES(1,1,4,1200,1);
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
INSERT INTO "tournaments" VALUES(1,18,2,'roulette',2,100,0,1000,1,1000000,20,NULL,'running',NULL,0,NULL);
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
INSERT INTO "transfers" VALUES(1,3,'1',0,-1,1,250,1,'daily','',NULL);
INSERT INTO "transfers" VALUES(1,5,'2',0,-1,4,1000,4,'welcome','',NULL);
INSERT INTO "transfers" VALUES(1,6,'2',0,-1,4,250,4,'daily','',NULL);
INSERT INTO "transfers" VALUES(1,7,'3',0,4,-4,50,4,'gift','1',NULL);
INSERT INTO "transfers" VALUES(1,8,'3',0,-4,1,50,1,'gift','4',NULL);
INSERT INTO "transfers" VALUES(1,9,'4',10,1,-1,300,1,'season','',1);
INSERT INTO "transfers" VALUES(1,10,'4',10,4,-1,200,4,'season','',1);
INSERT INTO "transfers" VALUES(1,12,'5',20,-1,11,1000,11,'welcome','',NULL);
INSERT INTO "transfers" VALUES(1,13,'5',20,-1,11,250,11,'daily','',NULL);
INSERT INTO "transfers" VALUES(1,15,'7',20,-1,14,1000,14,'welcome','',NULL);
INSERT INTO "transfers" VALUES(1,16,'7',20,4,-4,200,4,'gift','14',NULL);
INSERT INTO "transfers" VALUES(1,17,'7',20,-4,14,200,14,'gift','4',NULL);
INSERT INTO "transfers" VALUES(1,20,'9',20,-1,19,1000,19,'welcome','',NULL);
INSERT INTO "transfers" VALUES(1,21,'9',20,19,18,100,19,'entry','roulette',NULL);
INSERT INTO "transfers" VALUES(1,23,'10',20,-1,22,1000,22,'welcome','',NULL);
INSERT INTO "transfers" VALUES(1,24,'10',20,22,18,100,22,'entry','roulette',NULL);
INSERT INTO "transfers" VALUES(1,27,'18',20,-1,26,1000,26,'welcome','',NULL);
INSERT INTO "transfers" VALUES(1,29,'18',20,26,28,100,26,'stake','blackjack',NULL);
INSERT INTO "transfers" VALUES(1,31,'22',20,-1,30,1000,30,'welcome','',NULL);
INSERT INTO "transfers" VALUES(1,33,'22',20,30,-2,600,30,'purchase','70',NULL);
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
INSERT INTO "wallets" VALUES(1,1,1000,1000,0,10,0,0,0,0,0,0,0,0,86399,NULL,NULL,NULL,NULL,'{}',1,'');
INSERT INTO "wallets" VALUES(1,4,800,800,0,10,0,0,0,0,0,0,0,250,86399,NULL,86399,NULL,NULL,'{}',1,'');
INSERT INTO "wallets" VALUES(1,11,NULL,1250,0,10,0,0,0,0,0,0,0,0,86399,NULL,NULL,20,NULL,'{}',1,'');
INSERT INTO "wallets" VALUES(1,14,1200,1200,0,10,0,0,0,0,0,0,0,0,NULL,NULL,NULL,NULL,NULL,'{}',0,'');
INSERT INTO "wallets" VALUES(1,19,1000,900,100,10,0,0,0,0,0,0,0,0,NULL,NULL,NULL,NULL,NULL,'{"roulette":{"bet":0,"numbers":2,"spin":0}}',0,'');
INSERT INTO "wallets" VALUES(1,22,1000,900,100,10,0,0,0,0,0,0,0,0,NULL,NULL,NULL,NULL,NULL,'{"roulette":{"bet":0,"numbers":2,"spin":0}}',0,'');
INSERT INTO "wallets" VALUES(1,26,1000,900,100,10,0,0,0,0,0,0,0,0,NULL,NULL,NULL,NULL,NULL,'{}',0,'');
INSERT INTO "wallets" VALUES(1,30,400,400,0,10,0,0,0,0,0,0,0,0,NULL,NULL,NULL,NULL,NULL,'{}',0,'');
CREATE TABLE worth_bands (
    guild_id INTEGER NOT NULL,
    band INTEGER NOT NULL,
    wallets INTEGER NOT NULL,
    PRIMARY KEY (guild_id, band)
) STRICT;
INSERT INTO "worth_bands" VALUES(1,334,0);
INSERT INTO "worth_bands" VALUES(1,331,1);
INSERT INTO "worth_bands" VALUES(1,337,0);
INSERT INTO "worth_bands" VALUES(1,317,4);
INSERT INTO "worth_bands" VALUES(1,292,1);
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
