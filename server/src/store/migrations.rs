//! The steps from an empty database to today's.

use sqlx::SqlSafeStr;
use sqlx::migrate::{Migration, MigrationType, Migrator};

/// A database's version is how many of these it has had. PostgreSQL runs them too.
pub const MIGRATIONS: &[&str] = &[
    include_str!("../../migrations/0001_first.sql"),
    include_str!("../../migrations/0002_series.sql"),
    include_str!("../../migrations/0003_ratings.sql"),
    include_str!("../../migrations/0004_look_ups.sql"),
    include_str!("../../migrations/0005_rooms.sql"),
    include_str!("../../migrations/0006_splits.sql"),
    include_str!("../../migrations/0007_tournaments.sql"),
    include_str!("../../migrations/0008_moderation.sql"),
    include_str!("../../migrations/0009_missed_series.sql"),
    include_str!("../../migrations/0010_replay_shares.sql"),
    include_str!("../../migrations/0011_next_keys.sql"),
    include_str!("../../migrations/0012_tournament_records.sql"),
    include_str!("../../migrations/0013_learning.sql"),
    include_str!("../../migrations/0014_erasure.sql"),
    include_str!("../../migrations/0015_seasons.sql"),
    include_str!("../../migrations/0016_people.sql"),
    include_str!("../../migrations/0017_new_replays.sql"),
];

pub const VERSION: i64 = MIGRATIONS.len() as i64;

/// Each script with its version.
pub fn migrator(scripts: impl Iterator<Item = (i64, &'static &'static str)>) -> Migrator {
    let migration = |(version, &sql): (i64, &&'static str)| {
        Migration::new(
            version,
            format!("format {version}").into(),
            MigrationType::Simple,
            sql.into_sql_str(),
            false,
        )
    };
    Migrator::with_migrations(scripts.map(migration).collect())
}
