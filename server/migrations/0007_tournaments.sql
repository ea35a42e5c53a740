CREATE TABLE tournaments (
    code        TEXT PRIMARY KEY,
    name        TEXT NOT NULL,
    -- The next server is to restore it.
    live        BOOLEAN NOT NULL,
    saved_at    BIGINT NOT NULL,
    -- Null also for one that was cancelled.
    finished_at BIGINT,
    state       BYTEA NOT NULL
);
CREATE INDEX tournaments_by_finish ON tournaments (finished_at) WHERE finished_at IS NOT NULL;

-- code has no foreign key: a server that keeps no tournaments stores one only when it is finished.
CREATE TABLE tournament_series (
    series_id   BIGINT PRIMARY KEY REFERENCES series (id),
    code        TEXT NOT NULL,
    -- Counts the tournament's calls to a match. A match that is played again has another.
    call_number BIGINT NOT NULL
);
CREATE INDEX tournament_series_by_code ON tournament_series (code, series_id);
