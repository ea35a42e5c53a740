-- Each open room's latest checkpoint.
CREATE TABLE rooms (
    code       TEXT PRIMARY KEY,
    saved_at   BIGINT NOT NULL,
    checkpoint BYTEA NOT NULL
);
