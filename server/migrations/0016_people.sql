-- A player either follows another or blocks them. other_id has no foreign key, since an unused
-- account can be removed.
CREATE TABLE relations (
    player_id BIGINT NOT NULL REFERENCES players (id),
    other_id  BIGINT NOT NULL,
    blocks    BOOLEAN NOT NULL,
    PRIMARY KEY (player_id, other_id)
);
CREATE INDEX relations_by_other ON relations (other_id);

CREATE TABLE privacy (
    player_id                BIGINT PRIMARY KEY REFERENCES players (id),
    challenges_from_followed BOOLEAN NOT NULL,
    appear_offline           BOOLEAN NOT NULL
);

-- One that is over stays for an hour, to count against its maker's limits.
CREATE TABLE challenges (
    id          BIGINT PRIMARY KEY,
    from_id     BIGINT NOT NULL,
    from_window BIGINT NOT NULL,
    to_id       BIGINT NOT NULL,
    made_at     BIGINT NOT NULL,
    -- JSON with a version: the room's settings and the hash of any password. Null once it is over.
    room        TEXT,
    declined    BOOLEAN NOT NULL
);
CREATE INDEX challenges_by_maker ON challenges (from_id);
CREATE INDEX open_challenges ON challenges (to_id) WHERE room IS NOT NULL;

-- player_id made it. It is deleted when it is closed.
CREATE TABLE reports (
    id            BIGINT PRIMARY KEY,
    at            BIGINT NOT NULL,
    player_id     BIGINT NOT NULL,
    reported_id   BIGINT NOT NULL,
    reported_name TEXT NOT NULL,
    reason        TEXT NOT NULL,
    note          TEXT NOT NULL,
    match_id      BIGINT,
    -- A copy, since the round's own replay may have to make way for newer ones.
    replay        BYTEA
);

CREATE TABLE report_lines (
    report_id  BIGINT NOT NULL REFERENCES reports (id) ON DELETE CASCADE,
    number     BIGINT NOT NULL,
    at         BIGINT NOT NULL,
    speaker_id BIGINT NOT NULL,
    name       TEXT NOT NULL,
    text       TEXT NOT NULL,
    PRIMARY KEY (report_id, number)
);
