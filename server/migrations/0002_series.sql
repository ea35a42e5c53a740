CREATE TABLE series (
    id         BIGINT PRIMARY KEY,
    -- The round_key of its first round, so that one series cannot be stored twice.
    series_key TEXT NOT NULL UNIQUE,
    ended_at   BIGINT NOT NULL,
    rules      TEXT NOT NULL,
    first_to   BIGINT NOT NULL,
    seats      BIGINT NOT NULL,
    rated      BOOLEAN NOT NULL,
    private    BOOLEAN NOT NULL,
    reason     TEXT NOT NULL
);
CREATE INDEX public_series ON series (id) WHERE NOT private;

CREATE TABLE series_players (
    series_id     BIGINT NOT NULL REFERENCES series (id),
    player_id     BIGINT NOT NULL,
    name          TEXT NOT NULL,
    side          BIGINT NOT NULL,
    wins          BIGINT NOT NULL,
    won           BOOLEAN NOT NULL,
    rating_change BIGINT,
    PRIMARY KEY (series_id, player_id)
);
CREATE INDEX series_players_by_player ON series_players (player_id, series_id DESC);

CREATE TABLE series_rounds (
    series_id BIGINT NOT NULL REFERENCES series (id),
    match_id  BIGINT NOT NULL REFERENCES matches (id),
    PRIMARY KEY (series_id, match_id)
);
