-- Each player's place in a finished edition of an event. code is the edition's.
CREATE TABLE season_results (
    code      TEXT NOT NULL,
    player_id BIGINT NOT NULL,
    event     TEXT NOT NULL,
    season    BIGINT NOT NULL,
    place     BIGINT NOT NULL,
    points    BIGINT NOT NULL,
    PRIMARY KEY (code, player_id)
);
CREATE INDEX season_results_by_event ON season_results (event, season);
CREATE INDEX season_results_by_player ON season_results (player_id);
