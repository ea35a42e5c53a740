-- What only PostgreSQL has. Its numbers start at 1001, clear of those that both databases share.

-- A server is in the cluster for as long as its row is here. Each start has a new id.
CREATE TABLE nodes (
    id      BIGINT PRIMARY KEY,
    address TEXT NOT NULL,
    name    TEXT,
    seen_at TIMESTAMPTZ NOT NULL,
    -- JSON: who is online and who waits for quick play.
    summary TEXT NOT NULL
);

-- One row.
CREATE TABLE cluster (
    -- The clock that clients are told counts from here, so that it is far from any other server's.
    epoch            TIMESTAMPTZ NOT NULL,
    tournaments_node BIGINT REFERENCES nodes (id) ON DELETE SET NULL,
    -- What nodes prove themselves to each other with, in DER.
    certificate      BYTEA,
    private_key      BYTEA
);
INSERT INTO cluster (epoch) VALUES (now() - (1 + 3650 * random()) * INTERVAL '1 day');

-- A row with no checkpoint is a code that its node has reserved. One with no node waits for another.
ALTER TABLE rooms
    ALTER checkpoint DROP NOT NULL,
    ADD node         BIGINT REFERENCES nodes (id) ON DELETE SET NULL,
    ADD is_match     BOOLEAN NOT NULL DEFAULT FALSE,
    -- JSON, for a public room.
    ADD listing      TEXT,
    ADD liveliness   BIGINT NOT NULL DEFAULT 0,
    ADD needs_league BOOLEAN NOT NULL DEFAULT FALSE,
    ADD needs_races  BOOLEAN NOT NULL DEFAULT FALSE;
CREATE INDEX rooms_by_node ON rooms (node);
CREATE INDEX rooms_by_liveliness ON rooms (liveliness DESC, code) WHERE listing IS NOT NULL;

-- The nodes on which an account may have a window. With no node, its room may be on its way to one.
CREATE TABLE presence (
    player_id BIGINT NOT NULL,
    node      BIGINT REFERENCES nodes (id) ON DELETE SET NULL,
    UNIQUE (player_id, node)
);
CREATE INDEX presence_by_node ON presence (node);

-- Limits per address that hold across nodes.
CREATE TABLE allowances (
    kind    TEXT NOT NULL,
    address TEXT NOT NULL,
    full_at TIMESTAMPTZ NOT NULL,
    PRIMARY KEY (kind, address)
);

-- SQLite's name for it.
CREATE FUNCTION instr(TEXT, TEXT) RETURNS INTEGER LANGUAGE SQL IMMUTABLE AS 'SELECT strpos($1, $2)';
