-- A database with schema 1 and table state format 1, as commit 2528746 stores it. Never edit it.
BEGIN TRANSACTION;
CREATE TABLE actions (
    guild_id INTEGER NOT NULL,
    id TEXT NOT NULL,
    at INTEGER NOT NULL,
    PRIMARY KEY (guild_id, id)
) STRICT;
INSERT INTO "actions" VALUES(1,'1000',0);
INSERT INTO "actions" VALUES(1,'1001',0);
INSERT INTO "actions" VALUES(1,'1002',0);
INSERT INTO "actions" VALUES(1,'1003',0);
INSERT INTO "actions" VALUES(1,'1004',0);
INSERT INTO "actions" VALUES(1,'1005',0);
INSERT INTO "actions" VALUES(1,'1006',0);
INSERT INTO "actions" VALUES(1,'1007',0);
INSERT INTO "actions" VALUES(1,'1008',0);
INSERT INTO "actions" VALUES(1,'1009',0);
INSERT INTO "actions" VALUES(1,'1010',0);
INSERT INTO "actions" VALUES(1,'1011',0);
INSERT INTO "actions" VALUES(1,'1013',0);
INSERT INTO "actions" VALUES(1,'1015',0);
INSERT INTO "actions" VALUES(1,'1016',0);
CREATE TABLE deeds (
    guild_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    at INTEGER NOT NULL,
    admin INTEGER,
    kind TEXT NOT NULL,
    reason TEXT NOT NULL,
    target INTEGER,
    amount INTEGER NOT NULL,
    detail TEXT NOT NULL,
    cursor INTEGER,
    wallets INTEGER NOT NULL,
    short INTEGER NOT NULL,
    undone INTEGER NOT NULL,
    logged INTEGER NOT NULL,
    PRIMARY KEY (guild_id, number)
) STRICT;
INSERT INTO "deeds" VALUES(1,1,0,1,'settings','',NULL,0,'`max_bet` to 2,000',NULL,0,0,0,1);
INSERT INTO "deeds" VALUES(1,2,0,1,'payout','',NULL,0,'roulette straight to 34:1',NULL,0,0,0,1);
INSERT INTO "deeds" VALUES(1,3,0,1,'give','',9,100,'was 1,145',NULL,0,0,0,1);
CREATE TABLE erased (
    guild_id INTEGER NOT NULL,
    fingerprint TEXT NOT NULL,
    daily_at INTEGER,
    rescue_at INTEGER,
    gift_at INTEGER,
    banned_at INTEGER,
    excluded_until INTEGER,
    PRIMARY KEY (guild_id, fingerprint)
) STRICT;
INSERT INTO "erased" VALUES(1,'e019e5e09582cc4cbcb2ada3c657c58934ee64e4690686c43a1ca74aca0635f7',0,0,NULL,NULL,NULL);
CREATE TABLE exposures (
    guild_id INTEGER NOT NULL,
    account INTEGER NOT NULL,
    terms TEXT NOT NULL,
    staked INTEGER NOT NULL,
    PRIMARY KEY (guild_id, account, terms)
) STRICT;
INSERT INTO "exposures" VALUES(1,1,'["roulette", "prison", "straight", {"straight": "34"}]',10);
CREATE TABLE import_rows (
    guild_id INTEGER NOT NULL,
    position INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    balance INTEGER NOT NULL,
    PRIMARY KEY (guild_id, position)
) STRICT;
CREATE TABLE members (
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    account INTEGER NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (guild_id, user_id),
    UNIQUE (guild_id, account)
) STRICT;
INSERT INTO "members" VALUES(1,1,1,'user 1');
INSERT INTO "members" VALUES(1,2,9,'user 2');
CREATE TABLE migrations (version INTEGER PRIMARY KEY) STRICT;
INSERT INTO "migrations" VALUES(1);
CREATE TABLE notes (
    name TEXT NOT NULL PRIMARY KEY,
    value TEXT NOT NULL
) STRICT;
INSERT INTO "notes" VALUES('erasure key','27446fc61f0fbe82b44016643089803bb00733407203b8cc8810f505c40aaa2b');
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
    state TEXT NOT NULL,
    PRIMARY KEY (guild_id, channel_id, game)
) STRICT;
INSERT INTO "open_tables" VALUES(1,1,'roulette',3,5,30.0,'64661ace9f9727603b075e59421399c29357cfde09b1c39d29995bf175d62338','1005,1006',1,'{"rules":{"name":"prison","min_bet":1,"max_bet":2000,"payouts":[["straight","34"]],"turn_seconds":60,"countdown_seconds":30},"closes_at":600.0,"seats":[{"number":1,"account":1,"idle_at":300.0,"active":true,"stack":null,"takes_turns":true,"missed_turns":0,"ready":false,"wagers":[{"bet":{"kind":"red","pockets":[1,3,5,7,9,12,14,16,18,19,21,23,25,27,30,32,34,36],"in_prison":true},"stake":10},{"bet":{"kind":"dozen","pockets":[13,14,15,16,17,18,19,20,21,22,23,24],"in_prison":false},"stake":20},{"bet":{"kind":"straight","pockets":[17],"in_prison":false},"stake":5}],"undo":[[{"bet":{"kind":"dozen","pockets":[13,14,15,16,17,18,19,20,21,22,23,24],"in_prison":false},"stake":0}],[{"bet":{"kind":"straight","pockets":[17],"in_prison":false},"stake":0}]],"last_bets":[{"bet":{"kind":"red","pockets":[1,3,5,7,9,12,14,16,18,19,21,23,25,27,30,32,34,36],"in_prison":false},"stake":10},{"bet":{"kind":"straight","pockets":[17],"in_prison":false},"stake":10}]}],"turn":null,"played":1,"mode":"shared","mode_chosen":true,"spins_at":30.0,"recent":[0]}');
INSERT INTO "open_tables" VALUES(1,1,'craps',11,3,600.0,'7c5b4d5f55ff9d809a525a9a8a51d96fef02ebd21ecc2a592b76d3ee58c9a5fd','1009',1,'{"rules":{"name":"standard","min_bet":1,"max_bet":2000,"payouts":[],"odds_multiple":null,"shooter_must_bet":false,"betting_seconds":10,"shooter_seconds":60},"closes_at":600.0,"seats":[{"number":1,"account":9,"idle_at":300.0,"active":true,"stack":null,"takes_turns":true,"missed_turns":0,"ready":false,"wagers":[{"bet":{"kind":"pass","number":6,"working":null,"marks":null},"stake":10},{"bet":{"kind":"fire","number":null,"working":null,"marks":[]},"stake":10},{"bet":{"kind":"pass odds","number":6,"working":null,"marks":null},"stake":30},{"bet":{"kind":"place","number":8,"working":null,"marks":null},"stake":30}],"undo":[[{"bet":{"kind":"pass odds","number":6,"working":null,"marks":null},"stake":0},{"bet":{"kind":"place","number":8,"working":null,"marks":null},"stake":0}]],"last_bets":[]}],"turn":9,"played":1,"point":6,"round":[6],"recent":[[3,3]],"hand":1,"dice_wait_until":10.0,"dice_move_at":null}');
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
    receipts TEXT NOT NULL,
    PRIMARY KEY (guild_id, number)
) STRICT;
INSERT INTO "rounds" VALUES(1,1,0,1,'roulette','prison','0','efeb1ee48c85645ee40498ce266016f1ebea39913d275556cb22993c225c6d20','1003,1004',0,1,'[{"account":1,"seat":1,"wallet":980,"lines":[{"name":"red","stake":10,"net":0,"moved_to":"red in prison","stays_up":false},{"name":"straight 17","stake":10,"net":-10,"moved_to":null,"stays_up":false}]}]');
INSERT INTO "rounds" VALUES(1,2,0,1,'craps','standard','3-3','9d296d3e9e1940f6e1abe79a57375a392881cec0d3c7c99b44663f4c7b89602e','1008',0,1,'[{"account":9,"seat":1,"wallet":980,"lines":[{"name":"pass","stake":10,"net":0,"moved_to":"pass","stays_up":false}]}]');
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
INSERT INTO "servers" VALUES(1,'{"starting_chips":1000,"min_bet":1,"max_bet":2000,"mode":null,"roulette_rules":"european","craps_rules":"standard","lock_mode":false,"lock_rules":false,"shooter_must_bet":false,"field_triple":false,"odds_multiple":null,"turn_seconds":60,"countdown_seconds":30,"betting_seconds":10,"shooter_seconds":60,"daily_chips":250,"daily_hour":0,"rescue_chips":50,"chip_name":"chips","gift_cap":0,"gift_after_days":0,"role_bonuses":{},"channels":[],"manager_role":null,"log_channel":null,"payouts":{"roulette":{"straight":"34"}}}',23,2,3,1,NULL,NULL);
CREATE TABLE standings (
    guild_id INTEGER NOT NULL,
    season INTEGER NOT NULL,
    account INTEGER NOT NULL,
    worth INTEGER NOT NULL,
    PRIMARY KEY (guild_id, season, account)
) STRICT;
CREATE TABLE table_messages (
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    message_id INTEGER NOT NULL,
    PRIMARY KEY (guild_id, channel_id, game)
) STRICT;
INSERT INTO "table_messages" VALUES(1,1,'craps',77);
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
INSERT INTO "transfers" VALUES(1,2,'1000',0,-1,1,1000,1,'welcome','',NULL);
INSERT INTO "transfers" VALUES(1,4,'1003',0,1,3,10,1,'stake','red',NULL);
INSERT INTO "transfers" VALUES(1,5,'1003',0,1,3,10,1,'stake','straight 17',NULL);
INSERT INTO "transfers" VALUES(1,6,'1004',0,3,-2,10,1,'loss','straight 17',NULL);
INSERT INTO "transfers" VALUES(1,7,'1005',0,1,3,20,1,'stake','dozen 2',NULL);
INSERT INTO "transfers" VALUES(1,8,'1006',0,1,3,5,1,'stake','straight 17',NULL);
INSERT INTO "transfers" VALUES(1,10,'1007',0,-1,9,1000,9,'welcome','',NULL);
INSERT INTO "transfers" VALUES(1,12,'1007',0,9,11,10,9,'stake','pass',NULL);
INSERT INTO "transfers" VALUES(1,13,'1007',0,9,11,10,9,'stake','fire',NULL);
INSERT INTO "transfers" VALUES(1,14,'1009',0,9,11,30,9,'stake','pass odds',NULL);
INSERT INTO "transfers" VALUES(1,15,'1009',0,9,11,30,9,'stake','place 8',NULL);
INSERT INTO "transfers" VALUES(1,16,'1010',0,-1,9,250,9,'daily','',NULL);
INSERT INTO "transfers" VALUES(1,17,'1011',0,9,-4,25,9,'gift','1',NULL);
INSERT INTO "transfers" VALUES(1,18,'1011',0,-4,1,25,1,'gift','9',NULL);
INSERT INTO "transfers" VALUES(1,19,'1013',0,-1,9,100,9,'grant','',3);
INSERT INTO "transfers" VALUES(1,21,'1015',0,-1,20,1000,20,'welcome','',NULL);
INSERT INTO "transfers" VALUES(1,22,'1015',0,-1,20,250,20,'daily','',NULL);
INSERT INTO "transfers" VALUES(1,23,'1016',0,20,-1,1250,20,'erase','',NULL);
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
    excluded_until INTEGER,
    PRIMARY KEY (guild_id, account)
) STRICT;
INSERT INTO "wallets" VALUES(1,1,1015,980,35,10,0,0,10,0,-10,0,0,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "wallets" VALUES(1,9,1325,1245,80,10,1,0,0,0,0,0,1,25,0,NULL,0,NULL,NULL);
INSERT INTO "wallets" VALUES(1,20,NULL,0,0,10,0,1,0,0,0,0,0,0,NULL,NULL,NULL,NULL,NULL);
CREATE TABLE worth_bands (
    guild_id INTEGER NOT NULL,
    band INTEGER NOT NULL,
    wallets INTEGER NOT NULL,
    PRIMARY KEY (guild_id, band)
) STRICT;
INSERT INTO "worth_bands" VALUES(1,317,0);
INSERT INTO "worth_bands" VALUES(1,315,0);
INSERT INTO "worth_bands" VALUES(1,334,0);
INSERT INTO "worth_bands" VALUES(1,332,0);
INSERT INTO "worth_bands" VALUES(1,318,1);
INSERT INTO "worth_bands" VALUES(1,338,1);
CREATE INDEX wallets_by_worth ON wallets (guild_id, worth DESC, account);
CREATE INDEX transfers_by_player ON transfers (guild_id, player, id);
CREATE INDEX transfers_by_deed ON transfers (guild_id, deed, id) WHERE deed IS NOT NULL;
CREATE INDEX deeds_unlogged ON deeds (guild_id, number) WHERE logged = 0;
CREATE INDEX standings_by_worth ON standings (guild_id, season, worth DESC, account);
CREATE INDEX rounds_by_channel ON rounds (guild_id, channel_id, number);
COMMIT;
