CREATE TABLE moderators (
    player_id BIGINT PRIMARY KEY REFERENCES players (id)
);

-- player_id has no foreign key: guests have numbers but no row.
CREATE TABLE sanctions (
    player_id BIGINT NOT NULL,
    -- 'muted' or 'renamed'
    kind      TEXT NOT NULL,
    until     BIGINT NOT NULL,
    PRIMARY KEY (player_id, kind)
);

-- One row at most. No new accounts are made until then.
CREATE TABLE closures (
    id    BIGINT PRIMARY KEY,
    until BIGINT NOT NULL
);

CREATE TABLE moderation_log (
    id             BIGINT PRIMARY KEY,
    at             BIGINT NOT NULL,
    -- Both are null for the operator.
    moderator_id   BIGINT,
    moderator_name TEXT,
    text           TEXT NOT NULL
);
