-- conversions.py brings the last tables of format 1 up to date. From now on a table's state changes by migration.
ALTER TABLE open_tables DROP COLUMN format;

-- Migration 5 turned this count into `coaching`.
ALTER TABLE wallets DROP COLUMN lessons;

-- A round from before migration 3 has one draw, which is its result.
UPDATE rounds SET draws = '[[' || draw || ','
    || CASE WHEN inputs = '' THEN 0 ELSE length(inputs) - length(replace(inputs, ',', '')) + 1 END
    || ',"' || result || '",' || CASE WHEN queued = 1 THEN 'true' ELSE 'false' END || ']]'
WHERE draws = '[]';
