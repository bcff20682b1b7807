-- A table's state calls the terms of a tournament its contest.
UPDATE open_tables
SET state = replace(replace(state, '"tournament":', '"contest":'), '"tournament_over"', '"contest_over"');
