-- The parts of a tournament that grow with its size, so that a result rewrites only its own.
-- A tournament from before this table has them all in its state.
CREATE TABLE tournament_records (
    code   TEXT NOT NULL,
    kind   TEXT NOT NULL,
    number BIGINT NOT NULL,
    -- JSON.
    record TEXT NOT NULL,
    PRIMARY KEY (code, kind, number)
);

-- Counts its changes. One is written as a difference only on top of the one before it.
ALTER TABLE tournaments ADD revision BIGINT NOT NULL DEFAULT 0;
