-- Stored by Croupier at commit 816c1a1, on server 1. User 1 has hit once at blackjack in channel 1, for 100.
-- Users 2 and 3 have bets down in the last round of a tournament in channel 2. User 4 has paid 600 for role 70,
-- which is not given yet, and has looked at the slot machine.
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
INSERT INTO public.actions VALUES (1, 'draw:3:2', 0);
INSERT INTO public.actions VALUES (1, '3', 0);
INSERT INTO public.actions VALUES (1, '4', 0);
INSERT INTO public.actions VALUES (1, '5', 0);
INSERT INTO public.actions VALUES (1, '6', 0);
INSERT INTO public.actions VALUES (1, '7', 0);
INSERT INTO public.actions VALUES (1, 'tournament:5', 0);
INSERT INTO public.actions VALUES (1, '8', 0);
INSERT INTO public.actions VALUES (1, '9', 0);
INSERT INTO public.actions VALUES (1, '10', 0);
INSERT INTO public.actions VALUES (1, '11', 0);
INSERT INTO public.actions VALUES (1, 'draw:12:5', 0);
INSERT INTO public.actions VALUES (1, '12', 0);
INSERT INTO public.actions VALUES (1, '13', 0);
INSERT INTO public.actions VALUES (1, '14', 0);
INSERT INTO public.actions VALUES (1, '15', 0);
INSERT INTO public.actions VALUES (1, '16', 0);
INSERT INTO public.deeds VALUES (1, 1, 0, 'tournament', '', NULL, 0, 'created the roulette tournament in <#2>, with an entry of 100 and a prize of 0', NULL, 0, 0, 0, 1, 9, 'user 9', NULL, 0, 0);
INSERT INTO public.deeds VALUES (1, 2, 0, 'tournament', '', NULL, 0, 'started the roulette tournament in <#2>', NULL, 0, 0, 0, 1, 9, 'user 9', NULL, 0, 0);
INSERT INTO public.deeds VALUES (1, 3, 0, 'shop', '', NULL, 0, 'put <@&70> on sale at 600, for good', NULL, 0, 0, 0, 1, 9, 'user 9', NULL, 0, 0);
INSERT INTO public.entrants VALUES (1, 5, 0, 6, 0, 0, 0, 0);
INSERT INTO public.entrants VALUES (1, 5, 1, 9, 0, 0, 0, 0);
INSERT INTO public.listings VALUES (1, 70, 600, NULL, 9);
INSERT INTO public.machines VALUES (1, 13, 'slots', 17, 'a33621137206701670817ccc379c96319eeed7b9280d7e5ae734ae90e05948ea', 0);
INSERT INTO public.members VALUES (1, 1, 1, 'user 1');
INSERT INTO public.members VALUES (1, 2, 6, 'user 2');
INSERT INTO public.members VALUES (1, 3, 9, 'user 3');
INSERT INTO public.members VALUES (1, 4, 13, 'user 4');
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
INSERT INTO public.notes VALUES ('erasure key', '28262931660471b5b684d4fe5737ec00ef8bfc5bc86ee176487c5afe93ad389f');
INSERT INTO public.open_tables VALUES (1, 1, 'blackjack', 3, 4, 30, '984b6ad3b1d3190526f16468d4234810b2ee94db346296a537c70ac14e317cf1', '2,3', 2, '{"rules":{"name":"standard","min_bet":1,"max_bet":1000000,"payouts":[],"hits_soft_17":false},"closes_at":600.0,"turn":null,"played":0,"seal":null,"tournament":null,"phase":"playing","deals_at":null,"dealer":["4♠","3♠"],"awaited":[{"account":1,"until":30.0,"step":3}],"step":3,"recent":[]}', '[[0,1,"10♥",false],[1,1,"4♠",false],[2,1,"5♠",false],[3,1,"3♠",false],[4,2,"2♣",false]]');
INSERT INTO public.open_tables VALUES (1, 2, 'roulette', 12, 8, 30, '51c5b4aee37e86f233b3c99541e80b23300eb2761a0216bf345c1acdc968600d', '12,13', 2, '{"rules":{"name":"european","min_bet":1,"max_bet":1000000,"payouts":[],"turn_seconds":60,"countdown_seconds":30},"closes_at":600.0,"turn":null,"played":1,"seal":null,"tournament":{"id":5,"rounds":2,"stack":1000,"played":1},"mode":"shared","mode_chosen":true,"spins_at":30.0,"recent":[1],"winners":[[1,1]]}', '[]');
INSERT INTO public.orders VALUES (1, 4, 70, 15, 13, 600, NULL, 0, 30, NULL);
INSERT INTO public.rounds VALUES (1, 1, 0, 2, 'roulette', 'european', '1', 'bf762b8d3dfeeda8fa06e261db491e23db747fba2b0cafdd2ba1fe5bac055556', '8,9,10,11', 0, 1, '[{"account":6,"seat":1,"wallet":1100,"lines":[{"name":"red","stake":100,"net":100,"moved_to":null,"stays_up":false}]},{"account":9,"seat":2,"wallet":900,"lines":[{"name":"black","stake":100,"net":-100,"moved_to":null,"stays_up":false}]}]', '[[0,4,"1",true]]', 5);
INSERT INTO public.seats VALUES (1, 3, 1, '{"number":1,"account":1,"idle_at":300.0,"active":true,"stack":null,"left":false,"net":0,"takes_turns":true,"missed_turns":0,"ready":false,"wagers":[{"bet":{"number":1,"cards":["10♥","5♠","2♣"],"is_split":false,"has_doubled":false,"has_stood":false},"stake":100}],"undo":[],"last_bets":[{"bet":{"number":1,"cards":[],"is_split":false,"has_doubled":false,"has_stood":false},"stake":100}],"has_rebet":false,"rounds_bet":0,"is_out":false}');
INSERT INTO public.seats VALUES (1, 12, 1, '{"number":1,"account":6,"idle_at":300.0,"active":true,"stack":null,"left":false,"net":100,"takes_turns":true,"missed_turns":0,"ready":false,"wagers":[{"bet":{"kind":"red","pockets":[1,3,5,7,9,12,14,16,18,19,21,23,25,27,30,32,34,36],"in_prison":false},"stake":50}],"undo":[[{"bet":{"kind":"red","pockets":[1,3,5,7,9,12,14,16,18,19,21,23,25,27,30,32,34,36],"in_prison":false},"stake":0}]],"last_bets":[{"bet":{"kind":"red","pockets":[1,3,5,7,9,12,14,16,18,19,21,23,25,27,30,32,34,36],"in_prison":false},"stake":100}],"has_rebet":false,"rounds_bet":1,"is_out":false}');
INSERT INTO public.seats VALUES (1, 12, 2, '{"number":2,"account":9,"idle_at":300.0,"active":true,"stack":null,"left":false,"net":-100,"takes_turns":true,"missed_turns":0,"ready":false,"wagers":[{"bet":{"kind":"black","pockets":[2,4,6,8,10,11,13,15,17,20,22,24,26,28,29,31,33,35],"in_prison":false},"stake":50}],"undo":[[{"bet":{"kind":"black","pockets":[2,4,6,8,10,11,13,15,17,20,22,24,26,28,29,31,33,35],"in_prison":false},"stake":0}]],"last_bets":[{"bet":{"kind":"black","pockets":[2,4,6,8,10,11,13,15,17,20,22,24,26,28,29,31,33,35],"in_prison":false},"stake":100}],"has_rebet":false,"rounds_bet":1,"is_out":false}');
INSERT INTO public.servers VALUES (1, '{"starting_chips":1000,"min_bet":1,"max_bet":1000000,"lock_rules":false,"daily_chips":250,"daily_hour":0,"streak_bonus":0,"streak_days":7,"rescue_chips":50,"chip_name":"chips","chip_singular":"","gift_cap":0,"gift_after_days":0,"role_bonuses":{},"channels":[],"channel_limits":{},"manager_role":null,"log_channel":null,"payouts":{},"house_rules":{}}', 17, 1, 3, 1, NULL, NULL);
INSERT INTO public.tournaments VALUES (1, 5, 2, 'roulette', 2, 100, 0, 1000, 1, 1000000, 0, NULL, 'running', NULL, 0, NULL);
INSERT INTO public.transfers VALUES (1, 2, '1', 0, -1, 1, 1000, 1, 'welcome', '', NULL);
INSERT INTO public.transfers VALUES (1, 4, '1', 0, 1, 3, 100, 1, 'stake', 'blackjack', NULL);
INSERT INTO public.transfers VALUES (1, 7, '5', 0, -1, 6, 1000, 6, 'welcome', '', NULL);
INSERT INTO public.transfers VALUES (1, 8, '5', 0, 6, 5, 100, 6, 'entry', 'roulette', NULL);
INSERT INTO public.transfers VALUES (1, 10, '6', 0, -1, 9, 1000, 9, 'welcome', '', NULL);
INSERT INTO public.transfers VALUES (1, 11, '6', 0, 9, 5, 100, 9, 'entry', 'roulette', NULL);
INSERT INTO public.transfers VALUES (1, 14, '15', 0, -1, 13, 1000, 13, 'welcome', '', NULL);
INSERT INTO public.transfers VALUES (1, 16, '15', 0, 13, -2, 600, 13, 'purchase', '70', NULL);
INSERT INTO public.wallets VALUES (1, 1, 1000, 900, 100, 10, 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, NULL, NULL, NULL, '{}', 0, '');
INSERT INTO public.wallets VALUES (1, 6, 1000, 900, 100, 10, 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, NULL, NULL, NULL, '{"roulette":{"bet":0,"numbers":2,"spin":0}}', 0, '');
INSERT INTO public.wallets VALUES (1, 9, 1000, 900, 100, 10, 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, NULL, NULL, NULL, '{"roulette":{"bet":0,"numbers":2,"spin":0}}', 0, '');
INSERT INTO public.wallets VALUES (1, 13, 400, 400, 0, 10, 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, NULL, NULL, NULL, '{}', 0, '');
INSERT INTO public.worth_bands VALUES (1, 317, 3);
INSERT INTO public.worth_bands VALUES (1, 228, 1);
INSERT INTO public.writers VALUES ('f03b3de39f2f86f2e0ec27b712be8fcb', '0', 1, 23126);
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
