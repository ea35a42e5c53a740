-- Secrets that replace an account's key when a hello brings them.
CREATE TABLE next_keys (
    player_id  BIGINT NOT NULL REFERENCES players (id),
    -- The operator's sign-in code, which is exchanged for a new key. Otherwise it becomes the key.
    is_code    BOOLEAN NOT NULL,
    token_hash TEXT NOT NULL UNIQUE,
    made_at    BIGINT NOT NULL,
    PRIMARY KEY (player_id, is_code)
);
