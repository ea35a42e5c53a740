-- Never edit a migration once it is released: databases hold its checksum. Add another.
-- Keep to SQL that PostgreSQL also takes.

CREATE TABLE players (
    id          BIGINT PRIMARY KEY,
    token_hash  TEXT NOT NULL UNIQUE,
    name        TEXT NOT NULL,
    rating      DOUBLE PRECISION NOT NULL,
    deviation   DOUBLE PRECISION NOT NULL,
    volatility  DOUBLE PRECISION NOT NULL,
    rated_games BIGINT NOT NULL,
    created_at  BIGINT NOT NULL
);
CREATE INDEX players_by_rating ON players (rating DESC, id) WHERE rated_games > 0;

CREATE TABLE matches (
    id        BIGINT PRIMARY KEY,
    -- The round's seed, so that one round cannot be stored twice.
    round_key TEXT NOT NULL UNIQUE,
    played_at BIGINT NOT NULL,
    rules     TEXT NOT NULL,
    mode      TEXT NOT NULL,
    ticks     BIGINT NOT NULL,
    seats     BIGINT NOT NULL,
    rated     BOOLEAN NOT NULL,
    private   BOOLEAN NOT NULL
);

-- player_id has no foreign key: bots and guests have numbers but no row.
CREATE TABLE match_players (
    match_id      BIGINT NOT NULL REFERENCES matches (id),
    player_id     BIGINT NOT NULL,
    name          TEXT NOT NULL,
    bot           BOOLEAN NOT NULL,
    place         BIGINT NOT NULL,
    won           BOOLEAN NOT NULL,
    placed        BIGINT NOT NULL,
    lines         BIGINT NOT NULL,
    attack        BIGINT NOT NULL,
    score         BIGINT NOT NULL,
    rating_change BIGINT,
    PRIMARY KEY (match_id, player_id)
);
CREATE INDEX match_players_by_player ON match_players (player_id, match_id DESC);

-- Laid end to end in the order stored, each replay spans starts_at to ends_at bytes. That finds
-- the ones over budget without adding up the table.
CREATE TABLE replays (
    match_id  BIGINT PRIMARY KEY REFERENCES matches (id),
    starts_at BIGINT NOT NULL,
    ends_at   BIGINT NOT NULL,
    file      BYTEA NOT NULL
);
CREATE INDEX replays_by_age ON replays (starts_at);

CREATE TABLE records (
    player_id BIGINT NOT NULL REFERENCES players (id),
    rules     TEXT NOT NULL,
    mode      TEXT NOT NULL,
    -- Lower is better: the ticks of a race, or a score negated.
    cost      BIGINT NOT NULL,
    match_id  BIGINT NOT NULL REFERENCES matches (id),
    PRIMARY KEY (player_id, rules, mode)
);
CREATE INDEX records_by_cost ON records (rules, mode, cost, match_id);

CREATE TABLE bans (
    player_id BIGINT PRIMARY KEY,
    address   TEXT,
    reason    TEXT NOT NULL
);
