-- The ids of rounds and series, which several nodes store at once.
CREATE SEQUENCE match_ids MINVALUE 0;
CREATE SEQUENCE series_ids MINVALUE 0;
SELECT setval('match_ids', (SELECT COALESCE(MAX(id), 0) FROM matches));
SELECT setval('series_ids', (SELECT COALESCE(MAX(id), 0) FROM series));
