-- Secrets that replace an account's key when a hello brings them.
CREATE TABLE next_keys (
    player_id  BIGINT NOT NULL REFERENCES players (id),
    -- The operator's sign-in code, which is exchanged for a new key. Otherwise it becomes the key.
    is_code    BOOLEAN NOT NULL,
    token_hash TEXT NOT NULL UNIQUE,
    made_at    BIGINT NOT NULL,
    PRIMARY KEY (player_id, is_code)
);

-- Keys that were replaced, and codes that were used. None of them may become a new account.
CREATE TABLE retired_keys (
    player_id  BIGINT NOT NULL REFERENCES players (id),
    -- Counts the player's, from 1.
    number     BIGINT NOT NULL,
    token_hash TEXT NOT NULL UNIQUE,
    PRIMARY KEY (player_id, number)
);
