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
CREATE TABLE public.deeds (
    guild_id bigint NOT NULL,
    number bigint NOT NULL,
    at bigint NOT NULL,
    admin bigint,
    kind text NOT NULL,
    reason text NOT NULL,
    target bigint,
    amount bigint NOT NULL,
    detail text NOT NULL,
    cursor bigint,
    wallets bigint NOT NULL,
    short bigint NOT NULL,
    undone bigint NOT NULL,
    logged bigint NOT NULL
);
CREATE TABLE public.erased (
    guild_id bigint NOT NULL,
    fingerprint text NOT NULL,
    daily_at bigint,
    rescue_at bigint,
    gift_at bigint,
    banned_at bigint,
    excluded_until bigint
);
CREATE TABLE public.exposures (
    guild_id bigint NOT NULL,
    account bigint NOT NULL,
    terms text NOT NULL,
    staked bigint NOT NULL
);
CREATE TABLE public.import_rows (
    guild_id bigint NOT NULL,
    "position" bigint NOT NULL,
    user_id bigint NOT NULL,
    name text NOT NULL,
    balance bigint NOT NULL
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
    state text NOT NULL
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
    receipts text NOT NULL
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
CREATE TABLE public.standings (
    guild_id bigint NOT NULL,
    season bigint NOT NULL,
    account bigint NOT NULL,
    worth bigint NOT NULL
);
CREATE TABLE public.table_messages (
    guild_id bigint NOT NULL,
    channel_id bigint NOT NULL,
    game text NOT NULL,
    message_id bigint NOT NULL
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
    CONSTRAINT wallets_balance_check CHECK ((balance >= 0)),
    CONSTRAINT wallets_staked_check CHECK ((staked >= 0))
);
CREATE TABLE public.worth_bands (
    guild_id bigint NOT NULL,
    band bigint NOT NULL,
    wallets bigint NOT NULL
);
INSERT INTO public.actions VALUES (1000, '1456074443980800025', 1767225600);
INSERT INTO public.actions VALUES (1000, '1456074443980800028', 1767225600);
INSERT INTO public.actions VALUES (1000, '1456074443980800031', 1767225600);
INSERT INTO public.actions VALUES (1000, '1456074443980800034', 1767225600);
INSERT INTO public.actions VALUES (1000, '1456074443980800036', 1767225600);
INSERT INTO public.actions VALUES (1000, '1456074443980800039', 1767225600);
INSERT INTO public.actions VALUES (1000, '1456074443980800042', 1767225600);
INSERT INTO public.actions VALUES (1000, '1456074443980800044', 1767225600);
INSERT INTO public.actions VALUES (1000, '1456074443980800046', 1767225600);
INSERT INTO public.actions VALUES (1000, 'confirm:1456074443980800049', 1767225600);
INSERT INTO public.actions VALUES (1000, '1456074443980800054', 1767225600);
INSERT INTO public.actions VALUES (1000, '1456074443980800057', 1767225600);
INSERT INTO public.actions VALUES (1000, 'confirm:1456074443980800061', 1767225600);
INSERT INTO public.actions VALUES (1000, '1456074443980800066', 1767225600);
INSERT INTO public.actions VALUES (1000, '1456074443980800069', 1767225600);
INSERT INTO public.actions VALUES (1000, '1456074443980800072', 1767225600);
INSERT INTO public.actions VALUES (1000, '1456074443980800075', 1767225600);
INSERT INTO public.actions VALUES (1000, '1456074443980800080', 1767225600);
INSERT INTO public.actions VALUES (1000, '1456074443980800081', 1767225600);
INSERT INTO public.actions VALUES (1000, '1456074443980800083', 1767225600);
INSERT INTO public.actions VALUES (1000, '1456074443980800087', 1767225600);
INSERT INTO public.actions VALUES (1000, '1456074443980800088', 1767225600);
INSERT INTO public.actions VALUES (1000, '1456074443980800090', 1767225600);
INSERT INTO public.actions VALUES (1000, '1456074443980800092', 1767225600);
INSERT INTO public.actions VALUES (1000, '1456074443980800095', 1767225600);
INSERT INTO public.actions VALUES (1000, '1456074443980800097', 1767225600);
INSERT INTO public.actions VALUES (1000, '1456074443980800100', 1767225600);
INSERT INTO public.actions VALUES (1000, '1456074443980800102', 1767225600);
INSERT INTO public.actions VALUES (1000, '1456074443980800105', 1767225600);
INSERT INTO public.actions VALUES (1000, '1456074443980800107', 1767225600);
INSERT INTO public.actions VALUES (1000, '1456074443980800110', 1767225600);
INSERT INTO public.actions VALUES (1000, '1456074443980800112', 1767225600);
INSERT INTO public.actions VALUES (1000, '1456074443980800114', 1767225600);
INSERT INTO public.actions VALUES (1000, '1456074443980800116', 1767225600);
INSERT INTO public.actions VALUES (1000, '1456074443980800118', 1767225600);
INSERT INTO public.actions VALUES (1000, '1456074464952320000', 1767225605);
INSERT INTO public.actions VALUES (1000, '1456074464952320003', 1767225605);
INSERT INTO public.actions VALUES (1000, '1456074485923840000', 1767225610);
INSERT INTO public.actions VALUES (1000, '1456074485923840003', 1767225610);
INSERT INTO public.actions VALUES (1000, '1456074485923840006', 1767225610);
INSERT INTO public.actions VALUES (1000, '1456074485923840009', 1767225610);
INSERT INTO public.actions VALUES (1000, '1456074485923840011', 1767225610);
INSERT INTO public.actions VALUES (1000, '1456074485923840014', 1767225610);
INSERT INTO public.actions VALUES (1000, '1456074485923840016', 1767225610);
INSERT INTO public.actions VALUES (2000, '1456074485923840019', 1767225610);
INSERT INTO public.actions VALUES (2000, '1456074485923840021', 1767225610);
INSERT INTO public.actions VALUES (2000, '1456074485923840024', 1767225610);
INSERT INTO public.actions VALUES (2000, '1456074485923840026', 1767225610);
INSERT INTO public.actions VALUES (2000, '1456074485923840028', 1767225610);
INSERT INTO public.actions VALUES (2000, '1456074485923840030', 1767225610);
INSERT INTO public.actions VALUES (2000, '1456074485923840032', 1767225610);
INSERT INTO public.actions VALUES (2000, '1456074485923840034', 1767225610);
INSERT INTO public.actions VALUES (2000, '1456074485923840036', 1767225610);
INSERT INTO public.actions VALUES (2000, '1456074485923840038', 1767225610);
INSERT INTO public.actions VALUES (2000, '1456074485923840040', 1767225610);
INSERT INTO public.actions VALUES (2000, '1456074485923840042', 1767225610);
INSERT INTO public.actions VALUES (2000, 'timer:5:11', 1767225640);
INSERT INTO public.actions VALUES (2000, '1456074611752960008', 1767225640);
INSERT INTO public.actions VALUES (2000, '1456074611752960011', 1767225640);
INSERT INTO public.actions VALUES (2000, '1456074611752960013', 1767225640);
INSERT INTO public.actions VALUES (2000, '1456074611752960015', 1767225640);
INSERT INTO public.actions VALUES (2000, '1456074611752960017', 1767225640);
INSERT INTO public.actions VALUES (2000, '1456074611752960019', 1767225640);
INSERT INTO public.actions VALUES (2000, '1456074611752960021', 1767225640);
INSERT INTO public.actions VALUES (2000, '1456074611752960023', 1767225640);
INSERT INTO public.actions VALUES (2000, '1456074611752960025', 1767225640);
INSERT INTO public.actions VALUES (2000, '1456074611752960027', 1767225640);
INSERT INTO public.actions VALUES (2000, '1456074611752960030', 1767225640);
INSERT INTO public.actions VALUES (2000, '1456074611752960032', 1767225640);
INSERT INTO public.actions VALUES (1000, '1456074611752960036', 1767225640);
INSERT INTO public.actions VALUES (1000, '1456074611752960039', 1767225640);
INSERT INTO public.actions VALUES (1000, '1456074611752960041', 1767225640);
INSERT INTO public.actions VALUES (1000, '1456074653696000010', 1767225650);
INSERT INTO public.actions VALUES (1000, '1456074653696000012', 1767225650);
INSERT INTO public.actions VALUES (1000, '1456074653696000014', 1767225650);
INSERT INTO public.actions VALUES (1000, '1456074653696000020', 1767225650);
INSERT INTO public.actions VALUES (1000, '1456074653696000022', 1767225650);
INSERT INTO public.actions VALUES (1000, '1456074653696000024', 1767225650);
INSERT INTO public.actions VALUES (1000, '1456074653696000026', 1767225650);
INSERT INTO public.actions VALUES (1000, '1456074653696000028', 1767225650);
INSERT INTO public.deeds VALUES (1000, 1, 1767225600, 1, 'settings', '', NULL, 0, '`log_channel` to <#1004>', NULL, 0, 0, 0, 1);
INSERT INTO public.deeds VALUES (1000, 2, 1767225600, 1, 'settings', '', NULL, 0, '`starting_chips` to 2,000, `max_bet` to 5,000, `turn_seconds` to 120, `countdown_seconds` to 45, `betting_seconds` to 5, `daily_chips` to 300', NULL, 0, 0, 0, 1);
INSERT INTO public.deeds VALUES (1000, 3, 1767225600, 1, 'season', '', NULL, 2000, '1', NULL, 4, 0, 0, 1);
INSERT INTO public.deeds VALUES (1000, 4, 1767225600, 1, 'payout', '', NULL, 0, 'roulette straight to 30:1', NULL, 0, 0, 0, 1);
INSERT INTO public.deeds VALUES (1000, 5, 1767225600, 1, 'payout', '', NULL, 0, 'craps place 6/8 to 3:2', NULL, 0, 0, 0, 1);
INSERT INTO public.deeds VALUES (1000, 6, 1767225600, 1, 'import', 'From the old bot', NULL, 0, '', NULL, 1, 0, 0, 1);
INSERT INTO public.deeds VALUES (1000, 7, 1767225600, 1, 'give', 'Quiz prize', 9, 500, 'was 2,000', NULL, 0, 0, 0, 1);
INSERT INTO public.deeds VALUES (1000, 8, 1767225600, 1, 'take', 'Wrong player', 14, 700, 'was 2,000', NULL, 0, 0, 1, 1);
INSERT INTO public.deeds VALUES (1000, 9, 1767225600, 1, 'undo', '', 14, 8, 'take', NULL, 1, 0, 0, 1);
INSERT INTO public.deeds VALUES (1000, 10, 1767225600, 1, 'ban', 'Second account', 27, 0, '', NULL, 0, 0, 0, 1);
INSERT INTO public.deeds VALUES (2000, 1, 1767225610, 1, 'settings', '', NULL, 0, '`mode` to shared, `roulette_rules` to american, `betting_seconds` to 0, `chip_name` to coins', NULL, 0, 0, 0, 1);
INSERT INTO public.erased VALUES (1000, '9e901efd0ca5ef71bed4b4652799d24d399511768c9d13c2b69e42d3aafe8a2a', 1767225600, 1767225600, 1767225600, NULL, NULL);
INSERT INTO public.exposures VALUES (1000, 3, '["roulette", "european", "even money", {}]', 400);
INSERT INTO public.exposures VALUES (1000, 9, '["roulette", "european", "even money", {}]', 100);
INSERT INTO public.exposures VALUES (1000, 21, '["roulette", "european", "even money", {}]', 20);
INSERT INTO public.exposures VALUES (2000, 3, '["roulette", "american", "even money", {}]', 10);
INSERT INTO public.exposures VALUES (2000, 7, '["roulette", "american", "even money", {}]', 10);
INSERT INTO public.exposures VALUES (2000, 10, '["roulette", "american", "even money", {}]', 10);
INSERT INTO public.exposures VALUES (2000, 13, '["roulette", "american", "even money", {}]', 10);
INSERT INTO public.exposures VALUES (2000, 16, '["roulette", "american", "even money", {}]', 10);
INSERT INTO public.exposures VALUES (2000, 19, '["roulette", "american", "even money", {}]', 10);
INSERT INTO public.exposures VALUES (2000, 22, '["roulette", "american", "even money", {}]', 10);
INSERT INTO public.exposures VALUES (2000, 25, '["roulette", "american", "even money", {}]', 10);
INSERT INTO public.exposures VALUES (2000, 28, '["roulette", "american", "even money", {}]', 10);
INSERT INTO public.exposures VALUES (2000, 31, '["roulette", "american", "even money", {}]', 10);
INSERT INTO public.exposures VALUES (2000, 34, '["roulette", "american", "even money", {}]', 10);
INSERT INTO public.exposures VALUES (2000, 3, '["craps", "standard", "field", {}]', 10);
INSERT INTO public.exposures VALUES (2000, 7, '["craps", "standard", "field", {}]', 10);
INSERT INTO public.exposures VALUES (2000, 10, '["craps", "standard", "field", {}]', 10);
INSERT INTO public.exposures VALUES (2000, 13, '["craps", "standard", "field", {}]', 10);
INSERT INTO public.exposures VALUES (2000, 16, '["craps", "standard", "field", {}]', 10);
INSERT INTO public.exposures VALUES (2000, 19, '["craps", "standard", "field", {}]', 10);
INSERT INTO public.exposures VALUES (2000, 22, '["craps", "standard", "field", {}]', 10);
INSERT INTO public.exposures VALUES (2000, 25, '["craps", "standard", "field", {}]', 10);
INSERT INTO public.exposures VALUES (2000, 28, '["craps", "standard", "field", {}]', 10);
INSERT INTO public.members VALUES (1000, 100000000000000011, 1, 'admin');
INSERT INTO public.members VALUES (1000, 100000000000000001, 3, 'alice');
INSERT INTO public.members VALUES (1000, 100000000000000002, 9, 'bob');
INSERT INTO public.members VALUES (1000, 100000000000000003, 14, 'carol');
INSERT INTO public.members VALUES (1000, 100000000000000010, 21, 'judy');
INSERT INTO public.members VALUES (1000, 100000000000000007, 27, 'grace');
INSERT INTO public.members VALUES (1000, 100000000000000008, 29, 'heidi');
INSERT INTO public.members VALUES (1000, 100000000000000004, 34, 'dave');
INSERT INTO public.members VALUES (1000, 100000000000000005, 48, 'erin');
INSERT INTO public.members VALUES (1000, 100000000000000006, 53, 'frank');
INSERT INTO public.members VALUES (2000, 100000000000000011, 1, 'admin');
INSERT INTO public.members VALUES (2000, 100000000000000012, 3, 'guest1');
INSERT INTO public.members VALUES (2000, 100000000000000013, 7, 'guest2');
INSERT INTO public.members VALUES (2000, 100000000000000014, 10, 'guest3');
INSERT INTO public.members VALUES (2000, 100000000000000015, 13, 'guest4');
INSERT INTO public.members VALUES (2000, 100000000000000016, 16, 'guest5');
INSERT INTO public.members VALUES (2000, 100000000000000017, 19, 'guest6');
INSERT INTO public.members VALUES (2000, 100000000000000018, 22, 'guest7');
INSERT INTO public.members VALUES (2000, 100000000000000019, 25, 'guest8');
INSERT INTO public.members VALUES (2000, 100000000000000020, 28, 'guest9');
INSERT INTO public.members VALUES (2000, 100000000000000021, 31, 'guest10');
INSERT INTO public.members VALUES (2000, 100000000000000022, 34, 'guest11');
INSERT INTO public.migrations VALUES (1);
INSERT INTO public.notes VALUES ('erasure key', 'bd44f10899a231dfd31700074dfb21019fa49ff70d18ad8a88e6b62a59efcd9f');
INSERT INTO public.notes VALUES ('commands', '3cbcc66df38bf703ae500cce5e70ea30d49f06a55bde8e69a6e26db44a1a0b06');
INSERT INTO public.open_tables VALUES (1000, 1003, 'craps', 50, 12, 1767225670, 'd916de4f57be34aafa057c8eadd92996d5fdbfd016121f8be568a34211cc55a7', '1456074485923840003', 1, '{"rules":{"name":"standard","min_bet":1,"max_bet":5000,"payouts":[["place 6/8","3/2"]],"odds_multiple":null,"shooter_must_bet":false,"betting_seconds":5,"shooter_seconds":60},"closes_at":1767226210.0,"seats":[{"number":1,"account":48,"idle_at":1767225910.0,"active":true,"stack":null,"takes_turns":true,"missed_turns":0,"ready":false,"wagers":[{"bet":{"kind":"pass","number":6,"working":null,"marks":null},"stake":10},{"bet":{"kind":"small","number":null,"working":null,"marks":[5,6]},"stake":10},{"bet":{"kind":"pass odds","number":6,"working":null,"marks":null},"stake":30},{"bet":{"kind":"come","number":9,"working":null,"marks":null},"stake":10},{"bet":{"kind":"come odds","number":9,"working":null,"marks":null},"stake":20},{"bet":{"kind":"come","number":null,"working":null,"marks":null},"stake":15}],"undo":[[{"bet":{"kind":"come","number":null,"working":null,"marks":null},"stake":0}]],"last_bets":[]},{"number":2,"account":53,"idle_at":1767225900.0,"active":true,"stack":null,"takes_turns":true,"missed_turns":0,"ready":false,"wagers":[{"bet":{"kind":"don''t pass","number":6,"working":null,"marks":null},"stake":20},{"bet":{"kind":"place","number":6,"working":null,"marks":null},"stake":12},{"bet":{"kind":"place","number":5,"working":false,"marks":null},"stake":10}],"undo":[],"last_bets":[]}],"turn":48,"played":3,"point":6,"round":[6,9,5],"recent":[[2,4],[4,5],[2,3]],"hand":3,"dice_wait_until":1767225615.0,"dice_move_at":1767225670.0}');
INSERT INTO public.open_tables VALUES (1000, 1001, 'roulette', 62, 5, 1767225730, '2b48e51e73df628f14102de696160c20099e2548353bb5f367928daddf79c889', '1456074485923840014,1456074485923840016', 1, '{"rules":{"name":"prison","min_bet":1,"max_bet":5000,"payouts":[["straight","30"]],"turn_seconds":120,"countdown_seconds":45},"closes_at":1767226210.0,"seats":[{"number":1,"account":3,"idle_at":1767225910.0,"active":true,"stack":390,"takes_turns":true,"missed_turns":0,"ready":false,"wagers":[{"bet":{"kind":"red","pockets":[1,3,5,7,9,12,14,16,18,19,21,23,25,27,30,32,34,36],"in_prison":true},"stake":100},{"bet":{"kind":"straight","pockets":[17],"in_prison":false},"stake":10}],"undo":[[{"bet":{"kind":"straight","pockets":[17],"in_prison":false},"stake":0}]],"last_bets":[{"bet":{"kind":"red","pockets":[1,3,5,7,9,12,14,16,18,19,21,23,25,27,30,32,34,36],"in_prison":false},"stake":100}]},{"number":2,"account":9,"idle_at":1767225910.0,"active":true,"stack":null,"takes_turns":true,"missed_turns":0,"ready":false,"wagers":[],"undo":[],"last_bets":[]}],"turn":3,"played":1,"mode":"turns","mode_chosen":true,"spins_at":1767225730.0,"recent":[0]}');
INSERT INTO public.open_tables VALUES (2000, 2001, 'roulette', 5, 12, 1767225940, '08247c51c574244d654a7bcbdd1125cebe3c1d75a297ec530057210b57cb1033', '', 1, '{"rules":{"name":"american","min_bet":1,"max_bet":1000000,"payouts":[],"turn_seconds":60,"countdown_seconds":30},"closes_at":1767226240.0,"seats":[{"number":1,"account":3,"idle_at":1767225940.0,"active":true,"stack":null,"takes_turns":true,"missed_turns":0,"ready":false,"wagers":[],"undo":[],"last_bets":[{"bet":{"kind":"red","pockets":[1,3,5,7,9,12,14,16,18,19,21,23,25,27,30,32,34,36],"in_prison":false},"stake":10}]},{"number":2,"account":7,"idle_at":1767225940.0,"active":true,"stack":null,"takes_turns":true,"missed_turns":0,"ready":false,"wagers":[],"undo":[],"last_bets":[{"bet":{"kind":"red","pockets":[1,3,5,7,9,12,14,16,18,19,21,23,25,27,30,32,34,36],"in_prison":false},"stake":10}]},{"number":3,"account":10,"idle_at":1767225940.0,"active":true,"stack":null,"takes_turns":true,"missed_turns":0,"ready":false,"wagers":[],"undo":[],"last_bets":[{"bet":{"kind":"red","pockets":[1,3,5,7,9,12,14,16,18,19,21,23,25,27,30,32,34,36],"in_prison":false},"stake":10}]},{"number":4,"account":13,"idle_at":1767225940.0,"active":true,"stack":null,"takes_turns":true,"missed_turns":0,"ready":false,"wagers":[],"undo":[],"last_bets":[{"bet":{"kind":"red","pockets":[1,3,5,7,9,12,14,16,18,19,21,23,25,27,30,32,34,36],"in_prison":false},"stake":10}]},{"number":5,"account":16,"idle_at":1767225940.0,"active":true,"stack":null,"takes_turns":true,"missed_turns":0,"ready":false,"wagers":[],"undo":[],"last_bets":[{"bet":{"kind":"red","pockets":[1,3,5,7,9,12,14,16,18,19,21,23,25,27,30,32,34,36],"in_prison":false},"stake":10}]},{"number":6,"account":19,"idle_at":1767225940.0,"active":true,"stack":null,"takes_turns":true,"missed_turns":0,"ready":false,"wagers":[],"undo":[],"last_bets":[{"bet":{"kind":"red","pockets":[1,3,5,7,9,12,14,16,18,19,21,23,25,27,30,32,34,36],"in_prison":false},"stake":10}]},{"number":7,"account":22,"idle_at":1767225940.0,"active":true,"stack":null,"takes_turns":true,"missed_turns":0,"ready":false,"wagers":[],"undo":[],"last_bets":[{"bet":{"kind":"red","pockets":[1,3,5,7,9,12,14,16,18,19,21,23,25,27,30,32,34,36],"in_prison":false},"stake":10}]},{"number":8,"account":25,"idle_at":1767225940.0,"active":true,"stack":null,"takes_turns":true,"missed_turns":0,"ready":false,"wagers":[],"undo":[],"last_bets":[{"bet":{"kind":"red","pockets":[1,3,5,7,9,12,14,16,18,19,21,23,25,27,30,32,34,36],"in_prison":false},"stake":10}]},{"number":9,"account":28,"idle_at":1767225940.0,"active":true,"stack":null,"takes_turns":true,"missed_turns":0,"ready":false,"wagers":[],"undo":[],"last_bets":[{"bet":{"kind":"red","pockets":[1,3,5,7,9,12,14,16,18,19,21,23,25,27,30,32,34,36],"in_prison":false},"stake":10}]},{"number":10,"account":31,"idle_at":1767225940.0,"active":true,"stack":null,"takes_turns":true,"missed_turns":0,"ready":false,"wagers":[],"undo":[],"last_bets":[{"bet":{"kind":"red","pockets":[1,3,5,7,9,12,14,16,18,19,21,23,25,27,30,32,34,36],"in_prison":false},"stake":10}]},{"number":11,"account":34,"idle_at":1767225940.0,"active":true,"stack":null,"takes_turns":true,"missed_turns":0,"ready":false,"wagers":[],"undo":[],"last_bets":[{"bet":{"kind":"red","pockets":[1,3,5,7,9,12,14,16,18,19,21,23,25,27,30,32,34,36],"in_prison":false},"stake":10}]}],"turn":null,"played":1,"mode":"shared","mode_chosen":true,"spins_at":null,"recent":[1]}');
INSERT INTO public.open_tables VALUES (2000, 2003, 'craps', 59, 12, 1767225700, '5ce6efc7846fe51ea75bfc9058fbda352b17e9c6dabc62c959cc09069c9883fe', '1456074611752960030,1456074611752960032', 1, '{"rules":{"name":"standard","min_bet":1,"max_bet":1000000,"payouts":[],"odds_multiple":null,"shooter_must_bet":false,"betting_seconds":0,"shooter_seconds":60},"closes_at":1767226240.0,"seats":[{"number":1,"account":3,"idle_at":1767225940.0,"active":true,"stack":null,"takes_turns":true,"missed_turns":0,"ready":false,"wagers":[],"undo":[],"last_bets":[{"bet":{"kind":"field","number":null,"working":null,"marks":null},"stake":10}]},{"number":2,"account":7,"idle_at":1767225940.0,"active":true,"stack":null,"takes_turns":true,"missed_turns":0,"ready":false,"wagers":[],"undo":[],"last_bets":[{"bet":{"kind":"field","number":null,"working":null,"marks":null},"stake":10}]},{"number":3,"account":10,"idle_at":1767225940.0,"active":true,"stack":null,"takes_turns":true,"missed_turns":0,"ready":false,"wagers":[],"undo":[],"last_bets":[{"bet":{"kind":"field","number":null,"working":null,"marks":null},"stake":10}]},{"number":4,"account":13,"idle_at":1767225940.0,"active":true,"stack":null,"takes_turns":true,"missed_turns":0,"ready":false,"wagers":[],"undo":[],"last_bets":[{"bet":{"kind":"field","number":null,"working":null,"marks":null},"stake":10}]},{"number":5,"account":16,"idle_at":1767225940.0,"active":true,"stack":null,"takes_turns":true,"missed_turns":0,"ready":false,"wagers":[],"undo":[],"last_bets":[{"bet":{"kind":"field","number":null,"working":null,"marks":null},"stake":10}]},{"number":6,"account":19,"idle_at":1767225940.0,"active":true,"stack":null,"takes_turns":true,"missed_turns":0,"ready":false,"wagers":[],"undo":[],"last_bets":[{"bet":{"kind":"field","number":null,"working":null,"marks":null},"stake":10}]},{"number":7,"account":22,"idle_at":1767225940.0,"active":true,"stack":null,"takes_turns":true,"missed_turns":0,"ready":false,"wagers":[],"undo":[],"last_bets":[{"bet":{"kind":"field","number":null,"working":null,"marks":null},"stake":10}]},{"number":8,"account":25,"idle_at":1767225940.0,"active":true,"stack":null,"takes_turns":true,"missed_turns":0,"ready":false,"wagers":[],"undo":[],"last_bets":[{"bet":{"kind":"field","number":null,"working":null,"marks":null},"stake":10}]},{"number":9,"account":28,"idle_at":1767225940.0,"active":true,"stack":null,"takes_turns":true,"missed_turns":0,"ready":false,"wagers":[],"undo":[],"last_bets":[{"bet":{"kind":"field","number":null,"working":null,"marks":null},"stake":10}]}],"turn":3,"played":1,"point":null,"round":[],"recent":[[1,2]],"hand":1,"dice_wait_until":1767225640.0,"dice_move_at":1767225700.0}');
INSERT INTO public.open_tables VALUES (1000, 1002, 'roulette', 65, 3, 1767225685, 'ede4d3db68342c674fafe71d95426e8d4c26b9c0b772c54d3824b1fb5ddb9b68', '1456074611752960039,1456074611752960041', 1, '{"rules":{"name":"european","min_bet":1,"max_bet":5000,"payouts":[["straight","30"]],"turn_seconds":120,"countdown_seconds":45},"closes_at":1767226240.0,"seats":[{"number":1,"account":14,"idle_at":1767225940.0,"active":true,"stack":null,"takes_turns":true,"missed_turns":0,"ready":false,"wagers":[{"bet":{"kind":"dozen","pockets":[13,14,15,16,17,18,19,20,21,22,23,24],"in_prison":false},"stake":50}],"undo":[[{"bet":{"kind":"dozen","pockets":[13,14,15,16,17,18,19,20,21,22,23,24],"in_prison":false},"stake":0}]],"last_bets":[]},{"number":2,"account":34,"idle_at":1767225940.0,"active":true,"stack":null,"takes_turns":true,"missed_turns":0,"ready":false,"wagers":[{"bet":{"kind":"odd","pockets":[1,3,5,7,9,11,13,15,17,19,21,23,25,27,29,31,33,35],"in_prison":false},"stake":20}],"undo":[[{"bet":{"kind":"odd","pockets":[1,3,5,7,9,11,13,15,17,19,21,23,25,27,29,31,33,35],"in_prison":false},"stake":0}]],"last_bets":[]}],"turn":null,"played":0,"mode":"shared","mode_chosen":true,"spins_at":1767225685.0,"recent":[]}');
INSERT INTO public.rounds VALUES (1000, 1, 1767225600, 1001, 'roulette', 'european', '1', '128143ddb1e3038804f4f045e72e43ac78714827739a45842238977da05df8ad', '1456074443980800031', 0, 1, '[{"account":3,"seat":1,"wallet":1400,"lines":[{"name":"red","stake":400,"net":400,"moved_to":null,"stays_up":false}]}]');
INSERT INTO public.rounds VALUES (1000, 2, 1767225600, 1001, 'roulette', 'european', '3', '5730aaf9a16fa733e76ebfe6e4d9307740878fdb02618a0e3eec2a08b8d6759f', '1456074443980800039', 0, 1, '[{"account":9,"seat":1,"wallet":900,"lines":[{"name":"black","stake":100,"net":-100,"moved_to":null,"stays_up":false}]}]');
INSERT INTO public.rounds VALUES (1000, 3, 1767225600, 1002, 'roulette', 'european', '14', '265a4f3d66a982ca79ae9216fee6385db0cc53201717f6511ff4b930cf34a0aa', '1456074443980800095,1456074443980800097', 0, 0, '[{"account":21,"seat":1,"wallet":7500,"lines":[{"name":"red","stake":10,"net":10,"moved_to":null,"stays_up":false},{"name":"black","stake":10,"net":-10,"moved_to":null,"stays_up":false}]}]');
INSERT INTO public.rounds VALUES (1000, 4, 1767225600, 1003, 'craps', 'standard', '2-4', '59ec7e37c10b5d71fca5ff39debdf80abad07fc1bd8b6d5c303b8d259445d949', '1456074443980800105,1456074443980800107', 0, 1, '[{"account":48,"seat":1,"wallet":1980,"lines":[{"name":"pass","stake":10,"net":0,"moved_to":"pass","stays_up":false}]},{"account":53,"seat":2,"wallet":1980,"lines":[{"name":"don''t pass","stake":20,"net":0,"moved_to":"don''t pass","stays_up":false}]}]');
INSERT INTO public.rounds VALUES (1000, 5, 1767225605, 1003, 'craps', 'standard', '4-5', '40f48861ab0e96954325da84992747fd3baeb00cff138dc9971446dad3ace060', '1456074443980800110,1456074443980800112,1456074443980800114,1456074443980800116,1456074443980800118,1456074464952320000', 0, 1, '[{"account":48,"seat":1,"wallet":1940,"lines":[{"name":"come","stake":10,"net":0,"moved_to":"come 9","stays_up":false}]}]');
INSERT INTO public.rounds VALUES (1000, 6, 1767225610, 1003, 'craps', 'standard', '2-3', '6889387f67ba1cd48fc48b5e757697a94d123de3f81e23532cca12fcb1f9cc93', '1456074464952320003,1456074485923840000', 0, 1, '[]');
INSERT INTO public.rounds VALUES (1000, 7, 1767225610, 1001, 'roulette', 'prison', '0', '60d86393ec56b4d45864c99e20ec610d427b59b3758e9e803522a259045e9ee7', '1456074485923840009,1456074485923840011', 0, 1, '[{"account":3,"seat":1,"wallet":2100,"lines":[{"name":"red","stake":100,"net":0,"moved_to":"red in prison","stays_up":false}]}]');
INSERT INTO public.rounds VALUES (2000, 1, 1767225640, 2001, 'roulette', 'american', '1', '0c7ce00c60142e61357ab1d357461adeab182170226b50032bc04f75adb4d067', '1456074485923840024,1456074485923840026,1456074485923840028,1456074485923840030,1456074485923840032,1456074485923840034,1456074485923840036,1456074485923840038,1456074485923840040,1456074485923840042', 0, 1, '[{"account":3,"seat":1,"wallet":1010,"lines":[{"name":"red","stake":10,"net":10,"moved_to":null,"stays_up":false}]},{"account":7,"seat":2,"wallet":1010,"lines":[{"name":"red","stake":10,"net":10,"moved_to":null,"stays_up":false}]},{"account":10,"seat":3,"wallet":1010,"lines":[{"name":"red","stake":10,"net":10,"moved_to":null,"stays_up":false}]},{"account":13,"seat":4,"wallet":1010,"lines":[{"name":"red","stake":10,"net":10,"moved_to":null,"stays_up":false}]},{"account":16,"seat":5,"wallet":1010,"lines":[{"name":"red","stake":10,"net":10,"moved_to":null,"stays_up":false}]},{"account":19,"seat":6,"wallet":1010,"lines":[{"name":"red","stake":10,"net":10,"moved_to":null,"stays_up":false}]},{"account":22,"seat":7,"wallet":1010,"lines":[{"name":"red","stake":10,"net":10,"moved_to":null,"stays_up":false}]},{"account":25,"seat":8,"wallet":1010,"lines":[{"name":"red","stake":10,"net":10,"moved_to":null,"stays_up":false}]},{"account":28,"seat":9,"wallet":1010,"lines":[{"name":"red","stake":10,"net":10,"moved_to":null,"stays_up":false}]},{"account":31,"seat":10,"wallet":1010,"lines":[{"name":"red","stake":10,"net":10,"moved_to":null,"stays_up":false}]},{"account":34,"seat":11,"wallet":1010,"lines":[{"name":"red","stake":10,"net":10,"moved_to":null,"stays_up":false}]}]');
INSERT INTO public.rounds VALUES (2000, 2, 1767225640, 2003, 'craps', 'standard', '1-2', '87c88b2d35b4650af3b77f176e8a765ddbfe7eece7c4cc033f0196394cc79fb2', '1456074611752960011,1456074611752960013,1456074611752960015,1456074611752960017,1456074611752960019,1456074611752960021,1456074611752960023,1456074611752960025,1456074611752960027', 0, 1, '[{"account":3,"seat":1,"wallet":1020,"lines":[{"name":"field","stake":10,"net":10,"moved_to":null,"stays_up":false}]},{"account":7,"seat":2,"wallet":1020,"lines":[{"name":"field","stake":10,"net":10,"moved_to":null,"stays_up":false}]},{"account":10,"seat":3,"wallet":1020,"lines":[{"name":"field","stake":10,"net":10,"moved_to":null,"stays_up":false}]},{"account":13,"seat":4,"wallet":1020,"lines":[{"name":"field","stake":10,"net":10,"moved_to":null,"stays_up":false}]},{"account":16,"seat":5,"wallet":1020,"lines":[{"name":"field","stake":10,"net":10,"moved_to":null,"stays_up":false}]},{"account":19,"seat":6,"wallet":1020,"lines":[{"name":"field","stake":10,"net":10,"moved_to":null,"stays_up":false}]},{"account":22,"seat":7,"wallet":1020,"lines":[{"name":"field","stake":10,"net":10,"moved_to":null,"stays_up":false}]},{"account":25,"seat":8,"wallet":1020,"lines":[{"name":"field","stake":10,"net":10,"moved_to":null,"stays_up":false}]},{"account":28,"seat":9,"wallet":1020,"lines":[{"name":"field","stake":10,"net":10,"moved_to":null,"stays_up":false}]}]');
INSERT INTO public.servers VALUES (1000, '{"starting_chips":2000,"min_bet":1,"max_bet":5000,"mode":null,"roulette_rules":"european","craps_rules":"standard","lock_mode":false,"lock_rules":false,"shooter_must_bet":false,"field_triple":false,"odds_multiple":null,"turn_seconds":120,"countdown_seconds":45,"betting_seconds":5,"shooter_seconds":60,"daily_chips":300,"daily_hour":0,"rescue_chips":50,"chip_name":"chips","gift_cap":0,"gift_after_days":0,"role_bonuses":{},"channels":[],"manager_role":null,"log_channel":1004,"payouts":{"roulette":{"straight":"30"},"craps":{"place 6/8":"3/2"}}}', 67, 7, 10, 2, NULL, NULL);
INSERT INTO public.servers VALUES (2000, '{"starting_chips":1000,"min_bet":1,"max_bet":1000000,"mode":"shared","roulette_rules":"american","craps_rules":"standard","lock_mode":false,"lock_rules":false,"shooter_must_bet":false,"field_triple":false,"odds_multiple":null,"turn_seconds":60,"countdown_seconds":30,"betting_seconds":0,"shooter_seconds":60,"daily_chips":250,"daily_hour":0,"rescue_chips":50,"chip_name":"coins","gift_cap":0,"gift_after_days":0,"role_bonuses":{},"channels":[],"manager_role":null,"log_channel":null,"payouts":{}}', 100, 2, 1, 1, NULL, NULL);
INSERT INTO public.standings VALUES (1000, 1, 1, 1000);
INSERT INTO public.standings VALUES (1000, 1, 3, 1400);
INSERT INTO public.standings VALUES (1000, 1, 9, 900);
INSERT INTO public.standings VALUES (1000, 1, 14, 1250);
INSERT INTO public.table_messages VALUES (1000, 1003, 'craps', 1456074485923840002);
INSERT INTO public.table_messages VALUES (1000, 1001, 'roulette', 1456074485923840013);
INSERT INTO public.table_messages VALUES (2000, 2001, 'roulette', 1456074611752960001);
INSERT INTO public.table_messages VALUES (2000, 2003, 'craps', 1456074611752960029);
INSERT INTO public.table_messages VALUES (1000, 1002, 'roulette', 1456074611752960038);
INSERT INTO public.transfers VALUES (1000, 2, '1456074443980800025', 1767225600, -1, 1, 1000, 1, 'welcome', '', NULL);
INSERT INTO public.transfers VALUES (1000, 4, '1456074443980800028', 1767225600, -1, 3, 1000, 3, 'welcome', '', NULL);
INSERT INTO public.transfers VALUES (1000, 6, '1456074443980800028', 1767225600, 3, 5, 400, 3, 'stake', 'red', NULL);
INSERT INTO public.transfers VALUES (1000, 7, '1456074443980800031', 1767225600, 5, 3, 400, 3, 'return', 'red', NULL);
INSERT INTO public.transfers VALUES (1000, 8, '1456074443980800031', 1767225600, -2, 3, 400, 3, 'win', 'red', NULL);
INSERT INTO public.transfers VALUES (1000, 10, '1456074443980800036', 1767225600, -1, 9, 1000, 9, 'welcome', '', NULL);
INSERT INTO public.transfers VALUES (1000, 12, '1456074443980800036', 1767225600, 9, 11, 100, 9, 'stake', 'black', NULL);
INSERT INTO public.transfers VALUES (1000, 13, '1456074443980800039', 1767225600, 11, -2, 100, 9, 'loss', 'black', NULL);
INSERT INTO public.transfers VALUES (1000, 15, '1456074443980800044', 1767225600, -1, 14, 1000, 14, 'welcome', '', NULL);
INSERT INTO public.transfers VALUES (1000, 16, '1456074443980800044', 1767225600, -1, 14, 250, 14, 'daily', '', NULL);
INSERT INTO public.transfers VALUES (1000, 17, 'confirm:1456074443980800049', 1767225600, -1, 1, 1000, 1, 'season', '', 3);
INSERT INTO public.transfers VALUES (1000, 18, 'confirm:1456074443980800049', 1767225600, -1, 3, 600, 3, 'season', '', 3);
INSERT INTO public.transfers VALUES (1000, 19, 'confirm:1456074443980800049', 1767225600, -1, 9, 1100, 9, 'season', '', 3);
INSERT INTO public.transfers VALUES (1000, 20, 'confirm:1456074443980800049', 1767225600, -1, 14, 750, 14, 'season', '', 3);
INSERT INTO public.transfers VALUES (1000, 22, 'confirm:1456074443980800061', 1767225600, -1, 21, 2000, 21, 'welcome', '', NULL);
INSERT INTO public.transfers VALUES (1000, 23, 'confirm:1456074443980800061', 1767225600, -1, 21, 5500, 21, 'import', '', 6);
INSERT INTO public.transfers VALUES (1000, 24, '1456074443980800066', 1767225600, -1, 9, 500, 9, 'grant', '', 7);
INSERT INTO public.transfers VALUES (1000, 25, '1456074443980800069', 1767225600, 14, -1, 700, 14, 'take', '', 8);
INSERT INTO public.transfers VALUES (1000, 26, '1456074443980800072', 1767225600, -1, 14, 700, 14, 'undo', '', 9);
INSERT INTO public.transfers VALUES (1000, 28, '1456074443980800075', 1767225600, -1, 27, 2000, 27, 'welcome', '', NULL);
INSERT INTO public.transfers VALUES (1000, 30, '1456074443980800080', 1767225600, -1, 29, 2000, 29, 'welcome', '', NULL);
INSERT INTO public.transfers VALUES (1000, 32, '1456074443980800081', 1767225600, -1, 31, 2000, 31, 'welcome', '', NULL);
INSERT INTO public.transfers VALUES (1000, 33, '1456074443980800081', 1767225600, -1, 31, 300, 31, 'daily', '', NULL);
INSERT INTO public.transfers VALUES (1000, 35, '1456074443980800083', 1767225600, -1, 34, 2000, 34, 'welcome', '', NULL);
INSERT INTO public.transfers VALUES (1000, 36, '1456074443980800083', 1767225600, 31, -4, 50, 31, 'gift', '34', NULL);
INSERT INTO public.transfers VALUES (1000, 37, '1456074443980800083', 1767225600, -4, 34, 50, 34, 'gift', '31', NULL);
INSERT INTO public.transfers VALUES (1000, 38, '1456074443980800087', 1767225600, 31, -1, 2250, 31, 'erase', '', NULL);
INSERT INTO public.transfers VALUES (1000, 39, '1456074443980800088', 1767225600, -1, 3, 300, 3, 'daily', '', NULL);
INSERT INTO public.transfers VALUES (1000, 40, '1456074443980800090', 1767225600, 3, -4, 100, 3, 'gift', '9', NULL);
INSERT INTO public.transfers VALUES (1000, 41, '1456074443980800090', 1767225600, -4, 9, 100, 9, 'gift', '3', NULL);
INSERT INTO public.transfers VALUES (1000, 43, '1456074443980800095', 1767225600, 21, 42, 10, 21, 'stake', 'red', NULL);
INSERT INTO public.transfers VALUES (1000, 44, '1456074443980800095', 1767225600, 21, 42, 10, 21, 'stake', 'black', NULL);
INSERT INTO public.transfers VALUES (1000, 45, '1456074443980800097', 1767225600, 42, 21, 10, 21, 'return', 'red', NULL);
INSERT INTO public.transfers VALUES (1000, 46, '1456074443980800097', 1767225600, -2, 21, 10, 21, 'win', 'red', NULL);
INSERT INTO public.transfers VALUES (1000, 47, '1456074443980800097', 1767225600, 42, -2, 10, 21, 'loss', 'black', NULL);
INSERT INTO public.transfers VALUES (1000, 49, '1456074443980800102', 1767225600, -1, 48, 2000, 48, 'welcome', '', NULL);
INSERT INTO public.transfers VALUES (1000, 51, '1456074443980800102', 1767225600, 48, 50, 10, 48, 'stake', 'pass', NULL);
INSERT INTO public.transfers VALUES (1000, 52, '1456074443980800102', 1767225600, 48, 50, 10, 48, 'stake', 'small', NULL);
INSERT INTO public.transfers VALUES (1000, 54, '1456074443980800105', 1767225600, -1, 53, 2000, 53, 'welcome', '', NULL);
INSERT INTO public.transfers VALUES (1000, 55, '1456074443980800105', 1767225600, 53, 50, 20, 53, 'stake', 'don''t pass', NULL);
INSERT INTO public.transfers VALUES (1000, 56, '1456074443980800110', 1767225600, 48, 50, 30, 48, 'stake', 'pass odds', NULL);
INSERT INTO public.transfers VALUES (1000, 57, '1456074443980800112', 1767225600, 48, 50, 10, 48, 'stake', 'come', NULL);
INSERT INTO public.transfers VALUES (1000, 58, '1456074443980800114', 1767225600, 53, 50, 12, 53, 'stake', 'place 6', NULL);
INSERT INTO public.transfers VALUES (1000, 59, '1456074443980800116', 1767225600, 53, 50, 10, 53, 'stake', 'place 5', NULL);
INSERT INTO public.transfers VALUES (1000, 60, '1456074464952320003', 1767225605, 48, 50, 20, 48, 'stake', 'come odds 9', NULL);
INSERT INTO public.transfers VALUES (1000, 61, '1456074485923840003', 1767225610, 48, 50, 15, 48, 'stake', 'come', NULL);
INSERT INTO public.transfers VALUES (1000, 63, '1456074485923840009', 1767225610, 3, 62, 100, 3, 'stake', 'red', NULL);
INSERT INTO public.transfers VALUES (1000, 64, '1456074485923840016', 1767225610, 3, 62, 10, 3, 'stake', 'straight 17', NULL);
INSERT INTO public.transfers VALUES (2000, 2, '1456074485923840019', 1767225610, -1, 1, 1000, 1, 'welcome', '', NULL);
INSERT INTO public.transfers VALUES (2000, 4, '1456074485923840021', 1767225610, -1, 3, 1000, 3, 'welcome', '', NULL);
INSERT INTO public.transfers VALUES (2000, 6, '1456074485923840021', 1767225610, 3, 5, 10, 3, 'stake', 'red', NULL);
INSERT INTO public.transfers VALUES (2000, 8, '1456074485923840024', 1767225610, -1, 7, 1000, 7, 'welcome', '', NULL);
INSERT INTO public.transfers VALUES (2000, 9, '1456074485923840024', 1767225610, 7, 5, 10, 7, 'stake', 'red', NULL);
INSERT INTO public.transfers VALUES (2000, 11, '1456074485923840026', 1767225610, -1, 10, 1000, 10, 'welcome', '', NULL);
INSERT INTO public.transfers VALUES (2000, 12, '1456074485923840026', 1767225610, 10, 5, 10, 10, 'stake', 'red', NULL);
INSERT INTO public.transfers VALUES (2000, 14, '1456074485923840028', 1767225610, -1, 13, 1000, 13, 'welcome', '', NULL);
INSERT INTO public.transfers VALUES (2000, 15, '1456074485923840028', 1767225610, 13, 5, 10, 13, 'stake', 'red', NULL);
INSERT INTO public.transfers VALUES (2000, 17, '1456074485923840030', 1767225610, -1, 16, 1000, 16, 'welcome', '', NULL);
INSERT INTO public.transfers VALUES (2000, 18, '1456074485923840030', 1767225610, 16, 5, 10, 16, 'stake', 'red', NULL);
INSERT INTO public.transfers VALUES (2000, 20, '1456074485923840032', 1767225610, -1, 19, 1000, 19, 'welcome', '', NULL);
INSERT INTO public.transfers VALUES (2000, 21, '1456074485923840032', 1767225610, 19, 5, 10, 19, 'stake', 'red', NULL);
INSERT INTO public.transfers VALUES (2000, 23, '1456074485923840034', 1767225610, -1, 22, 1000, 22, 'welcome', '', NULL);
INSERT INTO public.transfers VALUES (2000, 24, '1456074485923840034', 1767225610, 22, 5, 10, 22, 'stake', 'red', NULL);
INSERT INTO public.transfers VALUES (2000, 26, '1456074485923840036', 1767225610, -1, 25, 1000, 25, 'welcome', '', NULL);
INSERT INTO public.transfers VALUES (2000, 27, '1456074485923840036', 1767225610, 25, 5, 10, 25, 'stake', 'red', NULL);
INSERT INTO public.transfers VALUES (2000, 29, '1456074485923840038', 1767225610, -1, 28, 1000, 28, 'welcome', '', NULL);
INSERT INTO public.transfers VALUES (2000, 30, '1456074485923840038', 1767225610, 28, 5, 10, 28, 'stake', 'red', NULL);
INSERT INTO public.transfers VALUES (2000, 32, '1456074485923840040', 1767225610, -1, 31, 1000, 31, 'welcome', '', NULL);
INSERT INTO public.transfers VALUES (2000, 33, '1456074485923840040', 1767225610, 31, 5, 10, 31, 'stake', 'red', NULL);
INSERT INTO public.transfers VALUES (2000, 35, '1456074485923840042', 1767225610, -1, 34, 1000, 34, 'welcome', '', NULL);
INSERT INTO public.transfers VALUES (2000, 36, '1456074485923840042', 1767225610, 34, 5, 10, 34, 'stake', 'red', NULL);
INSERT INTO public.transfers VALUES (2000, 37, 'timer:5:11', 1767225640, 5, 3, 10, 3, 'return', 'red', NULL);
INSERT INTO public.transfers VALUES (2000, 38, 'timer:5:11', 1767225640, -2, 3, 10, 3, 'win', 'red', NULL);
INSERT INTO public.transfers VALUES (2000, 39, 'timer:5:11', 1767225640, 5, 7, 10, 7, 'return', 'red', NULL);
INSERT INTO public.transfers VALUES (2000, 40, 'timer:5:11', 1767225640, -2, 7, 10, 7, 'win', 'red', NULL);
INSERT INTO public.transfers VALUES (2000, 41, 'timer:5:11', 1767225640, 5, 10, 10, 10, 'return', 'red', NULL);
INSERT INTO public.transfers VALUES (2000, 42, 'timer:5:11', 1767225640, -2, 10, 10, 10, 'win', 'red', NULL);
INSERT INTO public.transfers VALUES (2000, 43, 'timer:5:11', 1767225640, 5, 13, 10, 13, 'return', 'red', NULL);
INSERT INTO public.transfers VALUES (2000, 44, 'timer:5:11', 1767225640, -2, 13, 10, 13, 'win', 'red', NULL);
INSERT INTO public.transfers VALUES (2000, 45, 'timer:5:11', 1767225640, 5, 16, 10, 16, 'return', 'red', NULL);
INSERT INTO public.transfers VALUES (2000, 46, 'timer:5:11', 1767225640, -2, 16, 10, 16, 'win', 'red', NULL);
INSERT INTO public.transfers VALUES (2000, 47, 'timer:5:11', 1767225640, 5, 19, 10, 19, 'return', 'red', NULL);
INSERT INTO public.transfers VALUES (2000, 48, 'timer:5:11', 1767225640, -2, 19, 10, 19, 'win', 'red', NULL);
INSERT INTO public.transfers VALUES (2000, 49, 'timer:5:11', 1767225640, 5, 22, 10, 22, 'return', 'red', NULL);
INSERT INTO public.transfers VALUES (2000, 50, 'timer:5:11', 1767225640, -2, 22, 10, 22, 'win', 'red', NULL);
INSERT INTO public.transfers VALUES (2000, 51, 'timer:5:11', 1767225640, 5, 25, 10, 25, 'return', 'red', NULL);
INSERT INTO public.transfers VALUES (2000, 52, 'timer:5:11', 1767225640, -2, 25, 10, 25, 'win', 'red', NULL);
INSERT INTO public.transfers VALUES (2000, 53, 'timer:5:11', 1767225640, 5, 28, 10, 28, 'return', 'red', NULL);
INSERT INTO public.transfers VALUES (2000, 54, 'timer:5:11', 1767225640, -2, 28, 10, 28, 'win', 'red', NULL);
INSERT INTO public.transfers VALUES (2000, 55, 'timer:5:11', 1767225640, 5, 31, 10, 31, 'return', 'red', NULL);
INSERT INTO public.transfers VALUES (2000, 56, 'timer:5:11', 1767225640, -2, 31, 10, 31, 'win', 'red', NULL);
INSERT INTO public.transfers VALUES (2000, 57, 'timer:5:11', 1767225640, 5, 34, 10, 34, 'return', 'red', NULL);
INSERT INTO public.transfers VALUES (2000, 58, 'timer:5:11', 1767225640, -2, 34, 10, 34, 'win', 'red', NULL);
INSERT INTO public.transfers VALUES (2000, 60, '1456074611752960008', 1767225640, 3, 59, 10, 3, 'stake', 'field', NULL);
INSERT INTO public.transfers VALUES (2000, 61, '1456074611752960011', 1767225640, 7, 59, 10, 7, 'stake', 'field', NULL);
INSERT INTO public.transfers VALUES (2000, 62, '1456074611752960013', 1767225640, 10, 59, 10, 10, 'stake', 'field', NULL);
INSERT INTO public.transfers VALUES (2000, 63, '1456074611752960015', 1767225640, 13, 59, 10, 13, 'stake', 'field', NULL);
INSERT INTO public.transfers VALUES (2000, 64, '1456074611752960017', 1767225640, 16, 59, 10, 16, 'stake', 'field', NULL);
INSERT INTO public.transfers VALUES (2000, 65, '1456074611752960019', 1767225640, 19, 59, 10, 19, 'stake', 'field', NULL);
INSERT INTO public.transfers VALUES (2000, 66, '1456074611752960021', 1767225640, 22, 59, 10, 22, 'stake', 'field', NULL);
INSERT INTO public.transfers VALUES (2000, 67, '1456074611752960023', 1767225640, 25, 59, 10, 25, 'stake', 'field', NULL);
INSERT INTO public.transfers VALUES (2000, 68, '1456074611752960025', 1767225640, 28, 59, 10, 28, 'stake', 'field', NULL);
INSERT INTO public.transfers VALUES (2000, 69, '1456074611752960027', 1767225640, 59, 3, 10, 3, 'return', 'field', NULL);
INSERT INTO public.transfers VALUES (2000, 70, '1456074611752960027', 1767225640, -2, 3, 10, 3, 'win', 'field', NULL);
INSERT INTO public.transfers VALUES (2000, 71, '1456074611752960027', 1767225640, 59, 7, 10, 7, 'return', 'field', NULL);
INSERT INTO public.transfers VALUES (2000, 72, '1456074611752960027', 1767225640, -2, 7, 10, 7, 'win', 'field', NULL);
INSERT INTO public.transfers VALUES (2000, 73, '1456074611752960027', 1767225640, 59, 10, 10, 10, 'return', 'field', NULL);
INSERT INTO public.transfers VALUES (2000, 74, '1456074611752960027', 1767225640, -2, 10, 10, 10, 'win', 'field', NULL);
INSERT INTO public.transfers VALUES (2000, 75, '1456074611752960027', 1767225640, 59, 13, 10, 13, 'return', 'field', NULL);
INSERT INTO public.transfers VALUES (2000, 76, '1456074611752960027', 1767225640, -2, 13, 10, 13, 'win', 'field', NULL);
INSERT INTO public.transfers VALUES (2000, 77, '1456074611752960027', 1767225640, 59, 16, 10, 16, 'return', 'field', NULL);
INSERT INTO public.transfers VALUES (2000, 78, '1456074611752960027', 1767225640, -2, 16, 10, 16, 'win', 'field', NULL);
INSERT INTO public.transfers VALUES (2000, 79, '1456074611752960027', 1767225640, 59, 19, 10, 19, 'return', 'field', NULL);
INSERT INTO public.transfers VALUES (2000, 80, '1456074611752960027', 1767225640, -2, 19, 10, 19, 'win', 'field', NULL);
INSERT INTO public.transfers VALUES (2000, 81, '1456074611752960027', 1767225640, 59, 22, 10, 22, 'return', 'field', NULL);
INSERT INTO public.transfers VALUES (2000, 82, '1456074611752960027', 1767225640, -2, 22, 10, 22, 'win', 'field', NULL);
INSERT INTO public.transfers VALUES (2000, 83, '1456074611752960027', 1767225640, 59, 25, 10, 25, 'return', 'field', NULL);
INSERT INTO public.transfers VALUES (2000, 84, '1456074611752960027', 1767225640, -2, 25, 10, 25, 'win', 'field', NULL);
INSERT INTO public.transfers VALUES (2000, 85, '1456074611752960027', 1767225640, 59, 28, 10, 28, 'return', 'field', NULL);
INSERT INTO public.transfers VALUES (2000, 86, '1456074611752960027', 1767225640, -2, 28, 10, 28, 'win', 'field', NULL);
INSERT INTO public.transfers VALUES (2000, 87, '1456074611752960030', 1767225640, 3, 59, 1, 3, 'stake', 'hard 4', NULL);
INSERT INTO public.transfers VALUES (2000, 88, '1456074611752960030', 1767225640, 3, 59, 1, 3, 'stake', 'hard 6', NULL);
INSERT INTO public.transfers VALUES (2000, 89, '1456074611752960030', 1767225640, 3, 59, 1, 3, 'stake', 'hard 8', NULL);
INSERT INTO public.transfers VALUES (2000, 90, '1456074611752960030', 1767225640, 3, 59, 1, 3, 'stake', 'hard 10', NULL);
INSERT INTO public.transfers VALUES (2000, 91, '1456074611752960030', 1767225640, 3, 59, 1, 3, 'stake', 'yo', NULL);
INSERT INTO public.transfers VALUES (2000, 92, '1456074611752960030', 1767225640, 3, 59, 1, 3, 'stake', 'aces', NULL);
INSERT INTO public.transfers VALUES (2000, 93, '1456074611752960030', 1767225640, 3, 59, 1, 3, 'stake', 'boxcars', NULL);
INSERT INTO public.transfers VALUES (2000, 94, '1456074611752960032', 1767225640, 59, 3, 1, 3, 'take back', 'hard 4', NULL);
INSERT INTO public.transfers VALUES (2000, 95, '1456074611752960032', 1767225640, 59, 3, 1, 3, 'take back', 'hard 6', NULL);
INSERT INTO public.transfers VALUES (2000, 96, '1456074611752960032', 1767225640, 59, 3, 1, 3, 'take back', 'hard 8', NULL);
INSERT INTO public.transfers VALUES (2000, 97, '1456074611752960032', 1767225640, 59, 3, 1, 3, 'take back', 'hard 10', NULL);
INSERT INTO public.transfers VALUES (2000, 98, '1456074611752960032', 1767225640, 59, 3, 1, 3, 'take back', 'yo', NULL);
INSERT INTO public.transfers VALUES (2000, 99, '1456074611752960032', 1767225640, 59, 3, 1, 3, 'take back', 'aces', NULL);
INSERT INTO public.transfers VALUES (2000, 100, '1456074611752960032', 1767225640, 59, 3, 1, 3, 'take back', 'boxcars', NULL);
INSERT INTO public.transfers VALUES (1000, 66, '1456074611752960039', 1767225640, 14, 65, 50, 14, 'stake', 'dozen 2', NULL);
INSERT INTO public.transfers VALUES (1000, 67, '1456074611752960041', 1767225640, 34, 65, 20, 34, 'stake', 'odd', NULL);
INSERT INTO public.wallets VALUES (1000, 1, 2000, 2000, 0, 10, 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.wallets VALUES (1000, 3, 2200, 2090, 110, 10, 0, 0, 400, 400, 400, 400, 0, 100, 1767225600, NULL, 1767225600, NULL, NULL);
INSERT INTO public.wallets VALUES (1000, 9, 2600, 2600, 0, 10, 0, 0, 100, 0, -100, 0, 0, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.wallets VALUES (1000, 14, 2000, 1950, 50, 10, 0, 0, 0, 0, 0, 0, 0, 0, 1767225600, NULL, NULL, NULL, NULL);
INSERT INTO public.wallets VALUES (1000, 21, 7500, 7500, 0, 10, 0, 0, 20, 10, 0, 0, 0, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.wallets VALUES (1000, 27, NULL, 2000, 0, 10, 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, NULL, 1767225600, NULL);
INSERT INTO public.wallets VALUES (1000, 29, 2000, 2000, 0, 10, 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, NULL, NULL, 1767484800);
INSERT INTO public.wallets VALUES (1000, 31, NULL, 0, 0, 10, 0, 1, 0, 0, 0, 0, 0, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.wallets VALUES (1000, 34, 2050, 2030, 20, 10, 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.wallets VALUES (1000, 48, 2000, 1905, 95, 10, 3, 0, 0, 0, 0, 0, 3, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.wallets VALUES (1000, 53, 2000, 1958, 42, 10, 3, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.wallets VALUES (2000, 1, NULL, 1000, 0, 10, 0, 1, 0, 0, 0, 0, 0, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.wallets VALUES (2000, 3, 1020, 1020, 0, 10, 1, 0, 20, 20, 20, 10, 1, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.wallets VALUES (2000, 7, 1020, 1020, 0, 10, 1, 0, 20, 20, 20, 10, 0, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.wallets VALUES (2000, 10, 1020, 1020, 0, 10, 1, 0, 20, 20, 20, 10, 0, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.wallets VALUES (2000, 13, 1020, 1020, 0, 10, 1, 0, 20, 20, 20, 10, 0, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.wallets VALUES (2000, 16, 1020, 1020, 0, 10, 1, 0, 20, 20, 20, 10, 0, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.wallets VALUES (2000, 19, 1020, 1020, 0, 10, 1, 0, 20, 20, 20, 10, 0, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.wallets VALUES (2000, 22, 1020, 1020, 0, 10, 1, 0, 20, 20, 20, 10, 0, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.wallets VALUES (2000, 25, 1020, 1020, 0, 10, 1, 0, 20, 20, 20, 10, 0, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.wallets VALUES (2000, 28, 1020, 1020, 0, 10, 1, 0, 20, 20, 20, 10, 0, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.wallets VALUES (2000, 31, 1010, 1010, 0, 10, 0, 0, 10, 10, 10, 10, 0, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.wallets VALUES (2000, 34, 1010, 1010, 0, 10, 0, 0, 10, 10, 10, 10, 0, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.worth_bands VALUES (1000, 317, 0);
INSERT INTO public.worth_bands VALUES (1000, 343, 0);
INSERT INTO public.worth_bands VALUES (1000, 304, 0);
INSERT INTO public.worth_bands VALUES (1000, 334, 0);
INSERT INTO public.worth_bands VALUES (1000, 381, 5);
INSERT INTO public.worth_bands VALUES (1000, 501, 1);
INSERT INTO public.worth_bands VALUES (1000, 398, 0);
INSERT INTO public.worth_bands VALUES (1000, 337, 0);
INSERT INTO public.worth_bands VALUES (1000, 391, 0);
INSERT INTO public.worth_bands VALUES (1000, 390, 0);
INSERT INTO public.worth_bands VALUES (1000, 384, 1);
INSERT INTO public.worth_bands VALUES (1000, 388, 1);
INSERT INTO public.worth_bands VALUES (1000, 401, 1);
INSERT INTO public.worth_bands VALUES (2000, 317, 0);
INSERT INTO public.worth_bands VALUES (2000, 318, 2);
INSERT INTO public.worth_bands VALUES (2000, 319, 9);
ALTER TABLE ONLY public.actions
    ADD CONSTRAINT actions_pkey PRIMARY KEY (guild_id, id);
ALTER TABLE ONLY public.deeds
    ADD CONSTRAINT deeds_pkey PRIMARY KEY (guild_id, number);
ALTER TABLE ONLY public.erased
    ADD CONSTRAINT erased_pkey PRIMARY KEY (guild_id, fingerprint);
ALTER TABLE ONLY public.exposures
    ADD CONSTRAINT exposures_pkey PRIMARY KEY (guild_id, account, terms);
ALTER TABLE ONLY public.import_rows
    ADD CONSTRAINT import_rows_pkey PRIMARY KEY (guild_id, "position");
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
ALTER TABLE ONLY public.rounds
    ADD CONSTRAINT rounds_pkey PRIMARY KEY (guild_id, number);
ALTER TABLE ONLY public.servers
    ADD CONSTRAINT servers_pkey PRIMARY KEY (guild_id);
ALTER TABLE ONLY public.standings
    ADD CONSTRAINT standings_pkey PRIMARY KEY (guild_id, season, account);
ALTER TABLE ONLY public.table_messages
    ADD CONSTRAINT table_messages_pkey PRIMARY KEY (guild_id, channel_id, game);
ALTER TABLE ONLY public.transfers
    ADD CONSTRAINT transfers_pkey PRIMARY KEY (guild_id, id);
ALTER TABLE ONLY public.wallets
    ADD CONSTRAINT wallets_pkey PRIMARY KEY (guild_id, account);
ALTER TABLE ONLY public.worth_bands
    ADD CONSTRAINT worth_bands_pkey PRIMARY KEY (guild_id, band);
CREATE INDEX deeds_unlogged ON public.deeds USING btree (guild_id, number) WHERE (logged = 0);
CREATE INDEX rounds_by_channel ON public.rounds USING btree (guild_id, channel_id, number);
CREATE INDEX standings_by_worth ON public.standings USING btree (guild_id, season, worth DESC, account);
CREATE INDEX transfers_by_deed ON public.transfers USING btree (guild_id, deed, id) WHERE (deed IS NOT NULL);
CREATE INDEX transfers_by_player ON public.transfers USING btree (guild_id, player, id);
CREATE INDEX wallets_by_worth ON public.wallets USING btree (guild_id, worth DESC, account);
