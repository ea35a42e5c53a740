-- Which node answers for a code: a tournament's, an event's, or one that the node has reserved.
-- A row with no node waits for another.
CREATE TABLE tournament_codes (
    code TEXT PRIMARY KEY,
    node BIGINT REFERENCES nodes (id) ON DELETE SET NULL
);
CREATE INDEX tournament_codes_by_node ON tournament_codes (node);
