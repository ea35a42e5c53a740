-- What belongs to the server as a whole, by name.
CREATE TABLE properties (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
);

-- Whose share of the disk each replay counts towards. It is apart from the replays, whose rows are large.
CREATE TABLE replay_makers (
    match_id  BIGINT PRIMARY KEY REFERENCES matches (id),
    -- 'casual', 'valued', 'tournament' or 'record'
    kind      TEXT NOT NULL,
    -- A short hash of the maker's address, or '#' and their number.
    origin    TEXT NOT NULL,
    player_id BIGINT NOT NULL,
    bytes     BIGINT NOT NULL
);
CREATE INDEX replays_by_kind ON replay_makers (kind, match_id);
CREATE INDEX replays_by_origin ON replay_makers (kind, origin, match_id);
CREATE INDEX replays_by_maker ON replay_makers (kind, origin, player_id, match_id);

-- Running totals of those. A player_id of -1 is a whole origin, and with an empty origin, a whole kind.
CREATE TABLE replay_shares (
    kind      TEXT NOT NULL,
    origin    TEXT NOT NULL,
    player_id BIGINT NOT NULL,
    bytes     BIGINT NOT NULL,
    PRIMARY KEY (kind, origin, player_id)
);
CREATE INDEX origins_by_share ON replay_shares (kind, player_id, bytes);
CREATE INDEX players_by_share ON replay_shares (kind, origin, bytes);

INSERT INTO replay_makers (match_id, kind, origin, player_id, bytes)
SELECT match_id, kind, '#' || CAST(player_id AS TEXT), player_id, bytes FROM (
    SELECT match_id, ends_at - starts_at AS bytes,
        COALESCE((SELECT MIN(player_id) FROM match_players WHERE match_players.match_id = replays.match_id), 0) AS player_id,
        CASE WHEN match_id IN (SELECT match_id FROM series_rounds JOIN tournament_series USING (series_id)) THEN 'tournament'
            WHEN rated OR EXISTS (SELECT 1 FROM records WHERE records.match_id = replays.match_id) THEN 'valued'
            ELSE 'casual' END AS kind
    FROM replays JOIN matches ON id = match_id) AS stored;

INSERT INTO replay_shares (kind, origin, player_id, bytes)
SELECT kind, origin, player_id, SUM(bytes) FROM replay_makers GROUP BY kind, origin, player_id
UNION ALL SELECT kind, origin, -1, SUM(bytes) FROM replay_makers GROUP BY kind, origin
UNION ALL SELECT kind, '', -1, SUM(bytes) FROM replay_makers GROUP BY kind;
