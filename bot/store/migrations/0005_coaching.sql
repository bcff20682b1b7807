-- As JSON, by game, how many more results each lesson is shown for. At 0 it is learnt.
ALTER TABLE wallets ADD COLUMN coaching TEXT NOT NULL DEFAULT '{}';

-- Whoever has had 12 throws explained knows craps.
UPDATE wallets
SET coaching = '{"craps":{"come":0,"come point":0,"line":0,"odds":0,"off":0,"place":0,"point":0,"ready":0,"rebet":0,"roll":0}}'
WHERE lessons >= 12;
