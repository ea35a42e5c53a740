-- A rated series that ended while its player was offline. They are told when they next connect.
CREATE TABLE missed_series (
    player_id BIGINT PRIMARY KEY REFERENCES players (id),
    series_id BIGINT NOT NULL REFERENCES series (id)
);
