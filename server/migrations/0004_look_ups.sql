-- What keeps every look-up quick on a large server: indexes that hold all that their query reads,
-- and running totals.

-- The time at which the growing deviation passes 110, or 0 if it is above that already.
ALTER TABLE players ADD COLUMN settled_until BIGINT NOT NULL DEFAULT 0;
UPDATE players SET settled_until = rated_at + 86400
    * (1 + CAST((110 * 110 - deviation * deviation) / (173.7178 * 173.7178 * volatility * volatility) AS BIGINT))
WHERE deviation <= 110 AND rated_at IS NOT NULL;

DROP INDEX players_by_rating;
CREATE INDEX players_by_rating ON players (rating DESC, id, settled_until, rated_games) WHERE rated_games > 0;
CREATE INDEX players_by_name ON players (search_name, rated_games DESC, id);
CREATE INDEX players_by_activity ON players (rated_games DESC, id, search_name);
DROP INDEX records_by_cost;
CREATE INDEX records_by_cost ON records (rules, mode, cost, match_id, player_id);

CREATE TABLE tallies (
    player_id BIGINT NOT NULL REFERENCES players (id),
    -- 'rounds' or 'series'
    kind      TEXT NOT NULL,
    private   BOOLEAN NOT NULL,
    played    BIGINT NOT NULL,
    wins      BIGINT NOT NULL,
    draws     BIGINT NOT NULL,
    -- These three count duels alone: only there does a seat play for as long as the round lasts.
    ticks     BIGINT NOT NULL,
    placed    BIGINT NOT NULL,
    attack    BIGINT NOT NULL,
    PRIMARY KEY (player_id, kind, private)
);

-- What each stored round and series adds to the tallies.
CREATE VIEW tally_entries AS
SELECT matches.id, player_id, 'rounds' AS kind, private, CASE WHEN won THEN 1 ELSE 0 END AS wins,
    CASE WHEN won OR EXISTS (SELECT 1 FROM match_players WHERE match_id = matches.id AND won) THEN 0 ELSE 1 END AS draws,
    CASE WHEN seats = 2 AND placed > 0 THEN ticks ELSE 0 END AS ticks,
    CASE WHEN seats = 2 THEN placed ELSE 0 END AS placed,
    CASE WHEN seats = 2 THEN attack ELSE 0 END AS attack
FROM matches JOIN match_players ON match_id = matches.id JOIN players ON players.id = player_id WHERE seats > 1
UNION ALL
SELECT series.id, player_id, 'series', private, CASE WHEN won THEN 1 ELSE 0 END,
    CASE WHEN won OR EXISTS (SELECT 1 FROM series_players WHERE series_id = series.id AND won) THEN 0 ELSE 1 END, 0, 0, 0
FROM series JOIN series_players ON series_id = series.id JOIN players ON players.id = player_id;

INSERT INTO tallies (player_id, kind, private, played, wins, draws, ticks, placed, attack)
SELECT player_id, kind, private, COUNT(*), SUM(wins), SUM(draws), SUM(ticks), SUM(placed), SUM(attack)
FROM tally_entries GROUP BY player_id, kind, private;
