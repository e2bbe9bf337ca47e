-- Format 1 in the present format's shape. These views are in no file, and hide the tables of the same names.

CREATE TEMP VIEW tables AS SELECT id AS number, id, state, played FROM main.tables;

CREATE TEMP VIEW notes AS SELECT NULL AS number, NULL AS text WHERE false; -- They are in the state.

CREATE TEMP VIEW steps AS SELECT table_id AS number, seq, time, seat, key, reply, record FROM main.steps;

CREATE TEMP VIEW positions AS
SELECT table_id AS number, match, seq, revealing, options, 1 AS version, NULL AS base,
    '{"counters":' || counters || ',"save":' || save || '}' AS packed
FROM main.positions;

CREATE TEMP VIEW lines AS SELECT table_id AS number, seq, place, line FROM main.lines;

CREATE TEMP VIEW scores AS SELECT table_id AS number, match, 0 AS seq, score FROM main.scores;

CREATE TEMP VIEW undone AS SELECT NULL AS number, NULL AS match, NULL AS after, NULL AS until, NULL AS whole
WHERE false;

CREATE TEMP VIEW decks AS SELECT id, game, name, used, NULL AS maker FROM main.decks;

CREATE TEMP VIEW deck_versions AS SELECT deck, version, saved, cards AS content, 0 AS format FROM main.deck_versions;

CREATE TEMP VIEW pictures AS SELECT NULL AS name, NULL AS content WHERE false;

CREATE TEMP VIEW game_pictures AS SELECT NULL AS number, NULL AS match, NULL AS name WHERE false;
