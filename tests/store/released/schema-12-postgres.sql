-- Stored by Croupier at commit 816c1a1, on server 1. Users 5 and 6 ended season 1 with 1,300 and 1,200. Since
-- then, user 5 has done nothing, user 6 has given 200 to user 8, and user 7 has claimed a daily and been banned.
-- User 1 has hit once at blackjack in channel 1, for 100. Users 2 and 3 have bets down in the last round of a
-- tournament in channel 2. User 4 has paid 600 for role 70, which is not given yet, and has looked at slots.
SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.actions (
    guild_id bigint NOT NULL,
    id text NOT NULL,
    at bigint NOT NULL
);
CREATE TABLE public.api_keys (
    guild_id bigint NOT NULL,
    hash text NOT NULL
);
CREATE TABLE public.api_transfers (
    guild_id bigint NOT NULL,
    id text NOT NULL,
    deed bigint NOT NULL,
    balance bigint NOT NULL,
    expires_at double precision NOT NULL
);
CREATE TABLE public.buy_ins (
    guild_id bigint NOT NULL,
    channel_id bigint NOT NULL,
    game text NOT NULL,
    account bigint NOT NULL,
    stack bigint NOT NULL,
    expires_at double precision NOT NULL
);
CREATE TABLE public.deeds (
    guild_id bigint NOT NULL,
    number bigint NOT NULL,
    at bigint NOT NULL,
    kind text NOT NULL,
    reason text NOT NULL,
    target bigint,
    amount bigint NOT NULL,
    detail text NOT NULL,
    cursor bigint,
    wallets bigint NOT NULL,
    short bigint NOT NULL,
    undone bigint NOT NULL,
    logged bigint NOT NULL,
    admin_id bigint,
    admin_name text DEFAULT ''::text NOT NULL,
    last_account bigint,
    spared bigint DEFAULT 0 NOT NULL,
    capped bigint DEFAULT 0 NOT NULL
);
CREATE TABLE public.entrants (
    guild_id bigint NOT NULL,
    tournament bigint NOT NULL,
    "position" bigint NOT NULL,
    account bigint NOT NULL,
    place bigint NOT NULL,
    stack bigint NOT NULL,
    sat_out bigint NOT NULL,
    prize bigint NOT NULL
);
CREATE TABLE public.erased (
    guild_id bigint NOT NULL,
    fingerprint text NOT NULL,
    daily_at bigint,
    rescue_at bigint,
    gift_at bigint,
    banned_at bigint,
    excluded_until bigint,
    gifted bigint DEFAULT 0 NOT NULL,
    after_deed bigint DEFAULT 0 NOT NULL
);
CREATE TABLE public.exposures (
    guild_id bigint NOT NULL,
    account bigint NOT NULL,
    terms text NOT NULL,
    staked bigint NOT NULL
);
CREATE TABLE public.final_seats (
    guild_id bigint NOT NULL,
    table_id bigint NOT NULL,
    number bigint NOT NULL,
    account bigint NOT NULL,
    net bigint NOT NULL,
    wallet bigint NOT NULL
);
CREATE TABLE public.import_rows (
    guild_id bigint NOT NULL,
    "position" bigint NOT NULL,
    user_id bigint NOT NULL,
    name text NOT NULL,
    balance bigint NOT NULL
);
CREATE TABLE public.imported (
    guild_id bigint NOT NULL,
    deed bigint NOT NULL,
    account bigint NOT NULL
);
CREATE TABLE public.listings (
    guild_id bigint NOT NULL,
    role_id bigint NOT NULL,
    price bigint NOT NULL,
    days bigint,
    listed_by bigint NOT NULL
);
CREATE TABLE public.machines (
    guild_id bigint NOT NULL,
    account bigint NOT NULL,
    game text NOT NULL,
    id bigint NOT NULL,
    seed text NOT NULL,
    last_round bigint NOT NULL
);
CREATE TABLE public.members (
    guild_id bigint NOT NULL,
    user_id bigint NOT NULL,
    account bigint NOT NULL,
    name text NOT NULL
);
CREATE TABLE public.migrations (
    version bigint NOT NULL
);
CREATE TABLE public.notes (
    name text NOT NULL,
    value text NOT NULL
);
CREATE TABLE public.open_tables (
    guild_id bigint NOT NULL,
    channel_id bigint NOT NULL,
    game text NOT NULL,
    id bigint NOT NULL,
    version bigint NOT NULL,
    deadline double precision NOT NULL,
    seed text NOT NULL,
    inputs text NOT NULL,
    format bigint NOT NULL,
    state text NOT NULL,
    draws text DEFAULT '[]'::text NOT NULL
);
CREATE TABLE public.orders (
    guild_id bigint NOT NULL,
    user_id bigint NOT NULL,
    role_id bigint NOT NULL,
    id bigint NOT NULL,
    account bigint NOT NULL,
    price bigint NOT NULL,
    days bigint,
    bought_at bigint NOT NULL,
    due_at bigint NOT NULL,
    ends_at bigint
);
CREATE TABLE public.rounds (
    guild_id bigint NOT NULL,
    number bigint NOT NULL,
    at bigint NOT NULL,
    channel_id bigint NOT NULL,
    game text NOT NULL,
    rule_set text NOT NULL,
    result text NOT NULL,
    seed text NOT NULL,
    inputs text NOT NULL,
    draw bigint NOT NULL,
    queued bigint NOT NULL,
    receipts text NOT NULL,
    draws text DEFAULT '[]'::text NOT NULL,
    tournament bigint DEFAULT 0 NOT NULL
);
CREATE TABLE public.seats (
    guild_id bigint NOT NULL,
    table_id bigint NOT NULL,
    number bigint NOT NULL,
    state text NOT NULL
);
CREATE TABLE public.servers (
    guild_id bigint NOT NULL,
    house text NOT NULL,
    serial bigint NOT NULL,
    rounds bigint NOT NULL,
    deeds bigint NOT NULL,
    season bigint NOT NULL,
    sweeping bigint,
    removed_at bigint
);
CREATE TABLE public.sessions (
    guild_id bigint NOT NULL,
    id text NOT NULL,
    account bigint NOT NULL,
    channel_id bigint NOT NULL,
    is_link bigint NOT NULL,
    expires_at double precision NOT NULL
);
CREATE TABLE public.spared (
    guild_id bigint NOT NULL,
    deed bigint NOT NULL,
    account bigint NOT NULL
);
CREATE TABLE public.standings (
    guild_id bigint NOT NULL,
    season bigint NOT NULL,
    account bigint NOT NULL,
    worth bigint NOT NULL,
    ranked bigint DEFAULT 1 NOT NULL
);
CREATE TABLE public.table_messages (
    guild_id bigint NOT NULL,
    channel_id bigint NOT NULL,
    game text NOT NULL,
    message_id bigint NOT NULL
);
CREATE TABLE public.tournaments (
    guild_id bigint NOT NULL,
    id bigint NOT NULL,
    channel_id bigint NOT NULL,
    game text NOT NULL,
    rounds bigint NOT NULL,
    entry bigint NOT NULL,
    prize bigint NOT NULL,
    stack bigint NOT NULL,
    min_bet bigint NOT NULL,
    max_bet bigint NOT NULL,
    created_at bigint NOT NULL,
    starts_at bigint,
    stage text NOT NULL,
    message_id bigint,
    played bigint NOT NULL,
    ended_at bigint
);
CREATE TABLE public.transfers (
    guild_id bigint NOT NULL,
    id bigint NOT NULL,
    action_id text NOT NULL,
    at bigint NOT NULL,
    source bigint NOT NULL,
    target bigint NOT NULL,
    amount bigint NOT NULL,
    player bigint NOT NULL,
    reason text NOT NULL,
    memo text NOT NULL,
    deed bigint,
    CONSTRAINT transfers_amount_check CHECK ((amount > 0))
);
CREATE TABLE public.wallets (
    guild_id bigint NOT NULL,
    account bigint NOT NULL,
    worth bigint,
    balance bigint NOT NULL,
    staked bigint NOT NULL,
    chip bigint NOT NULL,
    lessons bigint NOT NULL,
    absent bigint NOT NULL,
    wagered bigint NOT NULL,
    won bigint NOT NULL,
    net bigint NOT NULL,
    best_win bigint NOT NULL,
    longest_hand bigint NOT NULL,
    gifted bigint NOT NULL,
    daily_at bigint,
    rescue_at bigint,
    gift_at bigint,
    banned_at bigint,
    excluded_until bigint,
    coaching text DEFAULT '{}'::text NOT NULL,
    streak bigint DEFAULT 0 NOT NULL,
    badges text DEFAULT ''::text NOT NULL,
    CONSTRAINT wallets_balance_check CHECK ((balance >= 0)),
    CONSTRAINT wallets_staked_check CHECK ((staked >= 0))
);
CREATE TABLE public.worth_bands (
    guild_id bigint NOT NULL,
    band bigint NOT NULL,
    wallets bigint NOT NULL
);
CREATE TABLE public.writers (
    epoch text NOT NULL,
    shards text NOT NULL,
    shard_count bigint NOT NULL,
    backend bigint NOT NULL
);
INSERT INTO public.actions VALUES (1, '1', 0);
INSERT INTO public.actions VALUES (1, '2', 0);
INSERT INTO public.actions VALUES (1, '3', 0);
INSERT INTO public.actions VALUES (1, '4', 10);
INSERT INTO public.actions VALUES (1, '5', 20);
INSERT INTO public.actions VALUES (1, '6', 20);
INSERT INTO public.actions VALUES (1, '7', 20);
INSERT INTO public.actions VALUES (1, '8', 20);
INSERT INTO public.actions VALUES (1, '9', 20);
INSERT INTO public.actions VALUES (1, '10', 20);
INSERT INTO public.actions VALUES (1, '11', 20);
INSERT INTO public.actions VALUES (1, 'tournament:18', 20);
INSERT INTO public.actions VALUES (1, '12', 20);
INSERT INTO public.actions VALUES (1, '13', 20);
INSERT INTO public.actions VALUES (1, '14', 20);
INSERT INTO public.actions VALUES (1, '15', 20);
INSERT INTO public.actions VALUES (1, 'draw:25:5', 20);
INSERT INTO public.actions VALUES (1, '16', 20);
INSERT INTO public.actions VALUES (1, '17', 20);
INSERT INTO public.actions VALUES (1, '18', 20);
INSERT INTO public.actions VALUES (1, '19', 20);
INSERT INTO public.actions VALUES (1, 'draw:28:2', 20);
INSERT INTO public.actions VALUES (1, '20', 20);
INSERT INTO public.actions VALUES (1, '21', 20);
INSERT INTO public.actions VALUES (1, '22', 20);
INSERT INTO public.actions VALUES (0, 'batch:5bfbfbc9b13ad8eefdece4c83d4eb5ba', 20);
INSERT INTO public.actions VALUES (1, '23', 20);
INSERT INTO public.deeds VALUES (1, 1, 10, 'season', '', NULL, 1000, '1', NULL, 2, 0, 0, 1, 9, 'user 9', 8, 0, 0);
INSERT INTO public.deeds VALUES (1, 2, 20, 'ban', '', 11, 0, '', NULL, 0, 0, 0, 1, 9, 'user 9', NULL, 0, 0);
INSERT INTO public.deeds VALUES (1, 3, 20, 'tournament', '', NULL, 0, 'created the roulette tournament in <#2>, with an entry of 100 and a prize of 0', NULL, 0, 0, 0, 1, 9, 'user 9', NULL, 0, 0);
INSERT INTO public.deeds VALUES (1, 4, 20, 'tournament', '', NULL, 0, 'started the roulette tournament in <#2>', NULL, 0, 0, 0, 1, 9, 'user 9', NULL, 0, 0);
INSERT INTO public.deeds VALUES (1, 5, 20, 'shop', '', NULL, 0, 'put <@&70> on sale at 600, for good', NULL, 0, 0, 0, 1, 9, 'user 9', NULL, 0, 0);
INSERT INTO public.entrants VALUES (1, 18, 0, 19, 0, 0, 0, 0);
INSERT INTO public.entrants VALUES (1, 18, 1, 22, 0, 0, 0, 0);
INSERT INTO public.listings VALUES (1, 70, 600, NULL, 9);
INSERT INTO public.machines VALUES (1, 30, 'slots', 34, '3fdba35f04dc8c462986c992bcf875546257113072a909c162f7e470e581e278', 0);
INSERT INTO public.members VALUES (1, 5, 1, 'user 5');
INSERT INTO public.members VALUES (1, 6, 4, 'user 6');
INSERT INTO public.members VALUES (1, 7, 11, 'user 7');
INSERT INTO public.members VALUES (1, 8, 14, 'user 8');
INSERT INTO public.members VALUES (1, 2, 19, 'user 2');
INSERT INTO public.members VALUES (1, 3, 22, 'user 3');
INSERT INTO public.members VALUES (1, 1, 26, 'user 1');
INSERT INTO public.members VALUES (1, 4, 30, 'user 4');
INSERT INTO public.migrations VALUES (1);
INSERT INTO public.migrations VALUES (2);
INSERT INTO public.migrations VALUES (3);
INSERT INTO public.migrations VALUES (4);
INSERT INTO public.migrations VALUES (5);
INSERT INTO public.migrations VALUES (6);
INSERT INTO public.migrations VALUES (7);
INSERT INTO public.migrations VALUES (8);
INSERT INTO public.migrations VALUES (9);
INSERT INTO public.migrations VALUES (10);
INSERT INTO public.migrations VALUES (11);
INSERT INTO public.migrations VALUES (12);
INSERT INTO public.notes VALUES ('erasure key', '70139de58585c4ec722823f06fcf4e470bba14fb9c2b69fcdc830530cada3ef9');
INSERT INTO public.open_tables VALUES (1, 2, 'roulette', 25, 8, 50, '4fc82b26aecb47d2868c4efbe3581732a3e7cbcc6c2efb32062c08170a05eeb8', '16,17', 2, '{"rules":{"name":"european","min_bet":1,"max_bet":1000000,"payouts":[],"turn_seconds":60,"countdown_seconds":30},"closes_at":620.0,"turn":null,"played":1,"seal":null,"tournament":{"id":18,"rounds":2,"stack":1000,"played":1},"mode":"shared","mode_chosen":true,"spins_at":50.0,"recent":[1],"winners":[[1,1]]}', '[]');
INSERT INTO public.open_tables VALUES (1, 1, 'blackjack', 28, 4, 50, '6b51d431df5d7f141cbececcf79edf3dd861c3b4069f0b11661a3eefacbba918', '19,20', 2, '{"rules":{"name":"standard","min_bet":1,"max_bet":1000000,"payouts":[],"hits_soft_17":false},"closes_at":620.0,"turn":null,"played":0,"seal":null,"tournament":null,"phase":"playing","deals_at":null,"dealer":["2♠","8♠"],"awaited":[{"account":26,"until":50.0,"step":3}],"step":3,"recent":[]}', '[[0,1,"5♥",false],[1,1,"2♠",false],[2,1,"5♠",false],[3,1,"8♠",false],[4,2,"10♥",false]]');
INSERT INTO public.orders VALUES (1, 4, 70, 32, 30, 600, NULL, 20, 50, NULL);
INSERT INTO public.rounds VALUES (1, 1, 20, 2, 'roulette', 'european', '1', '4a44dc15364204a80fe80e9039455cc1608281820fe2b24f1e5233ade6af1dd5', '12,13,14,15', 0, 1, '[{"account":19,"seat":1,"wallet":1100,"lines":[{"name":"red","stake":100,"net":100,"moved_to":null,"stays_up":false}]},{"account":22,"seat":2,"wallet":900,"lines":[{"name":"black","stake":100,"net":-100,"moved_to":null,"stays_up":false}]}]', '[[0,4,"1",true]]', 18);
INSERT INTO public.seats VALUES (1, 25, 1, '{"number":1,"account":19,"idle_at":320.0,"active":true,"stack":null,"left":false,"net":100,"takes_turns":true,"missed_turns":0,"ready":false,"wagers":[{"bet":{"kind":"red","pockets":[1,3,5,7,9,12,14,16,18,19,21,23,25,27,30,32,34,36],"in_prison":false},"stake":50}],"undo":[[{"bet":{"kind":"red","pockets":[1,3,5,7,9,12,14,16,18,19,21,23,25,27,30,32,34,36],"in_prison":false},"stake":0}]],"last_bets":[{"bet":{"kind":"red","pockets":[1,3,5,7,9,12,14,16,18,19,21,23,25,27,30,32,34,36],"in_prison":false},"stake":100}],"has_rebet":false,"rounds_bet":1,"is_out":false}');
INSERT INTO public.seats VALUES (1, 25, 2, '{"number":2,"account":22,"idle_at":320.0,"active":true,"stack":null,"left":false,"net":-100,"takes_turns":true,"missed_turns":0,"ready":false,"wagers":[{"bet":{"kind":"black","pockets":[2,4,6,8,10,11,13,15,17,20,22,24,26,28,29,31,33,35],"in_prison":false},"stake":50}],"undo":[[{"bet":{"kind":"black","pockets":[2,4,6,8,10,11,13,15,17,20,22,24,26,28,29,31,33,35],"in_prison":false},"stake":0}]],"last_bets":[{"bet":{"kind":"black","pockets":[2,4,6,8,10,11,13,15,17,20,22,24,26,28,29,31,33,35],"in_prison":false},"stake":100}],"has_rebet":false,"rounds_bet":1,"is_out":false}');
INSERT INTO public.seats VALUES (1, 28, 1, '{"number":1,"account":26,"idle_at":320.0,"active":true,"stack":null,"left":false,"net":0,"takes_turns":true,"missed_turns":0,"ready":false,"wagers":[{"bet":{"number":1,"cards":["5♥","5♠","10♥"],"is_split":false,"has_doubled":false,"has_stood":false},"stake":100}],"undo":[],"last_bets":[{"bet":{"number":1,"cards":[],"is_split":false,"has_doubled":false,"has_stood":false},"stake":100}],"has_rebet":false,"rounds_bet":0,"is_out":false}');
INSERT INTO public.servers VALUES (1, '{"starting_chips":1000,"min_bet":1,"max_bet":1000000,"lock_rules":false,"daily_chips":250,"daily_hour":0,"streak_bonus":0,"streak_days":7,"rescue_chips":50,"chip_name":"chips","chip_singular":"","gift_cap":0,"gift_after_days":0,"role_bonuses":{},"channels":[],"channel_limits":{},"manager_role":null,"log_channel":null,"payouts":{},"house_rules":{}}', 34, 1, 5, 2, NULL, NULL);
INSERT INTO public.standings VALUES (1, 1, 1, 1300, 1);
INSERT INTO public.standings VALUES (1, 1, 4, 1200, 1);
INSERT INTO public.tournaments VALUES (1, 18, 2, 'roulette', 2, 100, 0, 1000, 1, 1000000, 20, NULL, 'running', NULL, 0, NULL);
INSERT INTO public.transfers VALUES (1, 2, '1', 0, -1, 1, 1000, 1, 'welcome', '', NULL);
INSERT INTO public.transfers VALUES (1, 3, '1', 0, -1, 1, 250, 1, 'daily', '', NULL);
INSERT INTO public.transfers VALUES (1, 5, '2', 0, -1, 4, 1000, 4, 'welcome', '', NULL);
INSERT INTO public.transfers VALUES (1, 6, '2', 0, -1, 4, 250, 4, 'daily', '', NULL);
INSERT INTO public.transfers VALUES (1, 7, '3', 0, 4, -4, 50, 4, 'gift', '1', NULL);
INSERT INTO public.transfers VALUES (1, 8, '3', 0, -4, 1, 50, 1, 'gift', '4', NULL);
INSERT INTO public.transfers VALUES (1, 9, '4', 10, 1, -1, 300, 1, 'season', '', 1);
INSERT INTO public.transfers VALUES (1, 10, '4', 10, 4, -1, 200, 4, 'season', '', 1);
INSERT INTO public.transfers VALUES (1, 12, '5', 20, -1, 11, 1000, 11, 'welcome', '', NULL);
INSERT INTO public.transfers VALUES (1, 13, '5', 20, -1, 11, 250, 11, 'daily', '', NULL);
INSERT INTO public.transfers VALUES (1, 15, '7', 20, -1, 14, 1000, 14, 'welcome', '', NULL);
INSERT INTO public.transfers VALUES (1, 16, '7', 20, 4, -4, 200, 4, 'gift', '14', NULL);
INSERT INTO public.transfers VALUES (1, 17, '7', 20, -4, 14, 200, 14, 'gift', '4', NULL);
INSERT INTO public.transfers VALUES (1, 20, '9', 20, -1, 19, 1000, 19, 'welcome', '', NULL);
INSERT INTO public.transfers VALUES (1, 21, '9', 20, 19, 18, 100, 19, 'entry', 'roulette', NULL);
INSERT INTO public.transfers VALUES (1, 23, '10', 20, -1, 22, 1000, 22, 'welcome', '', NULL);
INSERT INTO public.transfers VALUES (1, 24, '10', 20, 22, 18, 100, 22, 'entry', 'roulette', NULL);
INSERT INTO public.transfers VALUES (1, 27, '18', 20, -1, 26, 1000, 26, 'welcome', '', NULL);
INSERT INTO public.transfers VALUES (1, 29, '18', 20, 26, 28, 100, 26, 'stake', 'blackjack', NULL);
INSERT INTO public.transfers VALUES (1, 31, '22', 20, -1, 30, 1000, 30, 'welcome', '', NULL);
INSERT INTO public.transfers VALUES (1, 33, '22', 20, 30, -2, 600, 30, 'purchase', '70', NULL);
INSERT INTO public.wallets VALUES (1, 1, 1000, 1000, 0, 10, 0, 0, 0, 0, 0, 0, 0, 0, 86399, NULL, NULL, NULL, NULL, '{}', 1, '');
INSERT INTO public.wallets VALUES (1, 11, NULL, 1250, 0, 10, 0, 0, 0, 0, 0, 0, 0, 0, 86399, NULL, NULL, 20, NULL, '{}', 1, '');
INSERT INTO public.wallets VALUES (1, 14, 1200, 1200, 0, 10, 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, NULL, NULL, NULL, '{}', 0, '');
INSERT INTO public.wallets VALUES (1, 4, 800, 800, 0, 10, 0, 0, 0, 0, 0, 0, 0, 250, 86399, NULL, 86399, NULL, NULL, '{}', 1, '');
INSERT INTO public.wallets VALUES (1, 19, 1000, 900, 100, 10, 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, NULL, NULL, NULL, '{"roulette":{"bet":0,"numbers":2,"spin":0}}', 0, '');
INSERT INTO public.wallets VALUES (1, 22, 1000, 900, 100, 10, 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, NULL, NULL, NULL, '{"roulette":{"bet":0,"numbers":2,"spin":0}}', 0, '');
INSERT INTO public.wallets VALUES (1, 26, 1000, 900, 100, 10, 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, NULL, NULL, NULL, '{}', 0, '');
INSERT INTO public.wallets VALUES (1, 30, 400, 400, 0, 10, 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, NULL, NULL, NULL, '{}', 0, '');
INSERT INTO public.worth_bands VALUES (1, 337, 0);
INSERT INTO public.worth_bands VALUES (1, 334, 0);
INSERT INTO public.worth_bands VALUES (1, 292, 1);
INSERT INTO public.worth_bands VALUES (1, 331, 1);
INSERT INTO public.worth_bands VALUES (1, 317, 4);
INSERT INTO public.worth_bands VALUES (1, 228, 1);
INSERT INTO public.writers VALUES ('d23b8307bd3f691e31b1adf169f3f6f7', '0', 1, 23891);
ALTER TABLE ONLY public.actions
    ADD CONSTRAINT actions_pkey PRIMARY KEY (guild_id, id);
ALTER TABLE ONLY public.api_keys
    ADD CONSTRAINT api_keys_pkey PRIMARY KEY (guild_id);
ALTER TABLE ONLY public.api_transfers
    ADD CONSTRAINT api_transfers_pkey PRIMARY KEY (guild_id, id);
ALTER TABLE ONLY public.buy_ins
    ADD CONSTRAINT buy_ins_pkey PRIMARY KEY (guild_id, channel_id, game, account);
ALTER TABLE ONLY public.deeds
    ADD CONSTRAINT deeds_pkey PRIMARY KEY (guild_id, number);
ALTER TABLE ONLY public.entrants
    ADD CONSTRAINT entrants_pkey PRIMARY KEY (guild_id, tournament, "position");
ALTER TABLE ONLY public.erased
    ADD CONSTRAINT erased_pkey PRIMARY KEY (guild_id, fingerprint);
ALTER TABLE ONLY public.exposures
    ADD CONSTRAINT exposures_pkey PRIMARY KEY (guild_id, account, terms);
ALTER TABLE ONLY public.final_seats
    ADD CONSTRAINT final_seats_pkey PRIMARY KEY (guild_id, table_id, number);
ALTER TABLE ONLY public.import_rows
    ADD CONSTRAINT import_rows_pkey PRIMARY KEY (guild_id, "position");
ALTER TABLE ONLY public.imported
    ADD CONSTRAINT imported_pkey PRIMARY KEY (guild_id, deed, account);
ALTER TABLE ONLY public.listings
    ADD CONSTRAINT listings_pkey PRIMARY KEY (guild_id, role_id);
ALTER TABLE ONLY public.machines
    ADD CONSTRAINT machines_pkey PRIMARY KEY (guild_id, account, game);
ALTER TABLE ONLY public.members
    ADD CONSTRAINT members_guild_id_account_key UNIQUE (guild_id, account);
ALTER TABLE ONLY public.members
    ADD CONSTRAINT members_pkey PRIMARY KEY (guild_id, user_id);
ALTER TABLE ONLY public.migrations
    ADD CONSTRAINT migrations_pkey PRIMARY KEY (version);
ALTER TABLE ONLY public.notes
    ADD CONSTRAINT notes_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.open_tables
    ADD CONSTRAINT open_tables_pkey PRIMARY KEY (guild_id, channel_id, game);
ALTER TABLE ONLY public.orders
    ADD CONSTRAINT orders_pkey PRIMARY KEY (guild_id, user_id, role_id);
ALTER TABLE ONLY public.rounds
    ADD CONSTRAINT rounds_pkey PRIMARY KEY (guild_id, number);
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_pkey PRIMARY KEY (guild_id, table_id, number);
ALTER TABLE ONLY public.servers
    ADD CONSTRAINT servers_pkey PRIMARY KEY (guild_id);
ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (guild_id, id);
ALTER TABLE ONLY public.spared
    ADD CONSTRAINT spared_pkey PRIMARY KEY (guild_id, deed, account);
ALTER TABLE ONLY public.standings
    ADD CONSTRAINT standings_pkey PRIMARY KEY (guild_id, season, account);
ALTER TABLE ONLY public.table_messages
    ADD CONSTRAINT table_messages_pkey PRIMARY KEY (guild_id, channel_id, game);
ALTER TABLE ONLY public.tournaments
    ADD CONSTRAINT tournaments_pkey PRIMARY KEY (guild_id, id);
ALTER TABLE ONLY public.transfers
    ADD CONSTRAINT transfers_pkey PRIMARY KEY (guild_id, id);
ALTER TABLE ONLY public.wallets
    ADD CONSTRAINT wallets_pkey PRIMARY KEY (guild_id, account);
ALTER TABLE ONLY public.worth_bands
    ADD CONSTRAINT worth_bands_pkey PRIMARY KEY (guild_id, band);
ALTER TABLE ONLY public.writers
    ADD CONSTRAINT writers_pkey PRIMARY KEY (epoch);
CREATE UNIQUE INDEX api_keys_by_hash ON public.api_keys USING btree (hash);
CREATE INDEX api_transfers_by_expiry ON public.api_transfers USING btree (expires_at);
CREATE INDEX deeds_unlogged ON public.deeds USING btree (guild_id, number) WHERE (logged = 0);
CREATE INDEX entrants_by_account ON public.entrants USING btree (guild_id, account);
CREATE INDEX orders_by_due ON public.orders USING btree (due_at);
CREATE INDEX rounds_by_channel ON public.rounds USING btree (guild_id, channel_id, number);
CREATE INDEX sessions_by_account ON public.sessions USING btree (guild_id, account);
CREATE INDEX standings_by_worth ON public.standings USING btree (guild_id, season, worth DESC, account);
CREATE INDEX tournaments_live ON public.tournaments USING btree (guild_id) WHERE (ended_at IS NULL);
CREATE INDEX transfers_by_deed ON public.transfers USING btree (guild_id, deed, id) WHERE (deed IS NOT NULL);
CREATE INDEX transfers_by_player ON public.transfers USING btree (guild_id, player, id);
CREATE INDEX wallets_by_worth ON public.wallets USING btree (guild_id, worth DESC, account);
