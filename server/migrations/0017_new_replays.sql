-- Replays that are stored, and not yet in replay_makers and its totals. Saving a result only adds a
-- row here, so that it waits for no other.
CREATE TABLE new_replays (
    match_id  BIGINT PRIMARY KEY,
    kind      TEXT NOT NULL,
    origin    TEXT NOT NULL,
    player_id BIGINT NOT NULL,
    bytes     BIGINT NOT NULL,
    -- It is a new personal best, which may have pushed another off a leaderboard's first page.
    is_best   BOOLEAN NOT NULL
);
