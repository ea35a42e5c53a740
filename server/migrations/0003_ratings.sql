-- When the deviation was last worked out. It grows from then on.
ALTER TABLE players ADD COLUMN rated_at BIGINT;
-- The name in lower case. The server fills it in, since SQLite's LOWER knows only ASCII.
ALTER TABLE players ADD COLUMN search_name TEXT;

CREATE TABLE rating_history (
    player_id BIGINT NOT NULL REFERENCES players (id),
    -- Counts the player's changes, from 1.
    number    BIGINT NOT NULL,
    at        BIGINT NOT NULL,
    rating    BIGINT NOT NULL,
    PRIMARY KEY (player_id, number)
);

INSERT INTO rating_history (player_id, number, at, rating)
SELECT player_id, ROW_NUMBER() OVER so_far, played_at, 1500 + SUM(rating_change) OVER so_far
FROM match_players JOIN matches ON matches.id = match_id JOIN players ON players.id = player_id
WHERE rating_change IS NOT NULL
WINDOW so_far AS (PARTITION BY player_id ORDER BY match_id);

UPDATE players SET rated_at = (SELECT MAX(at) FROM rating_history WHERE player_id = players.id);

CREATE INDEX records_by_match ON records (match_id);
