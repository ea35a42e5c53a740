-- Fills a version 1 database with 200,000 players and 2,000,000 results: a sprint record for each
-- player, and 900,000 rated duels, of which player 3 has played one in ten.
WITH RECURSIVE count(n) AS (SELECT 3 UNION ALL SELECT n + 1 FROM count WHERE n < 200002)
INSERT INTO players SELECT n, 'token' || n, CASE WHEN n % 4 = 0 THEN 'Player' ELSE 'Name ' || (n * 7919 % 1000003) END,
    1000 + n * 7919 % 1000, 60 + n % 200, 0.06, 1 + n % 40, 1700000000 FROM count;

WITH RECURSIVE count(n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM count WHERE n < 1100001)
INSERT INTO matches SELECT n, 'round' || n, 1700000000 + n, 'modern', CASE WHEN n <= 200001 THEN 'sprint' ELSE 'versus' END,
    3600, 1 + (n > 200001), n > 200001, n % 19 = 0 FROM count;

INSERT INTO match_players SELECT id, id + 1, 'Name', 0, 1, 1, 100, 40, 0, 9000, NULL FROM matches WHERE seats = 1;
INSERT INTO records SELECT id + 1, 'modern', 'sprint', 2000 + id * 7919 % 9000, id FROM matches WHERE seats = 1;

INSERT INTO match_players SELECT id, CASE WHEN id % 10 = 0 THEN 3 ELSE 4 + id * 31 % 99999 END, 'Name', 0, 1, 1, 120, 45, 30, 9000, 9
FROM matches WHERE id > 200001;
INSERT INTO match_players SELECT id, 100003 + id * 37 % 99999, 'Name', 0, 2, 0, 110, 40, 20, 8000, -9 FROM matches WHERE id > 200001;
