//! Copying a data folder into an empty PostgreSQL database.

use std::error::Error;
use std::path::Path;

use futures_util::TryStreamExt;
use sqlx::sqlite::SqliteRow;
use sqlx::{AssertSqlSafe, Connection, PgConnection, Row, SqlitePool, TypeInfo, ValueRef};

use super::backup::lock_out_servers;
use super::error::StoreError;
use super::opening::{FILE_NAME, known_version_of};
use super::postgres::DatabaseUrl;
use super::unwritable;
use crate::room::Checkpoint;

/// Each after those that it refers to.
const TABLES: &[&str] = &[
    "players",
    "next_keys",
    "retired_keys",
    "matches",
    "match_players",
    "replays",
    "new_replays",
    "replay_makers",
    "replay_shares",
    "records",
    "bans",
    "series",
    "series_players",
    "series_rounds",
    "missed_series",
    "rating_history",
    "tallies",
    "weeks",
    "puzzles",
    "puzzle_tries",
    "puzzle_players",
    "lessons",
    "rooms",
    "tournaments",
    "tournament_records",
    "tournament_series",
    "season_results",
    "relations",
    "privacy",
    "challenges",
    "reports",
    "report_lines",
    "moderators",
    "sanctions",
    "closures",
    "moderation_log",
    "properties",
];
const BYTES_AT_ONCE: usize = 1 << 20;

/// Copies all of the database in `folder` to the one at `url`, or nothing. The original is not
/// changed. Returns the number of rows.
pub async fn copy_to_postgres(folder: &Path, url: &str) -> Result<u64, StoreError> {
    let (address, path) = (DatabaseUrl::parse(url)?, folder.join(FILE_NAME));
    let _locks = lock_out_servers(folder)?;
    known_version_of(&path).await?;
    let Some(original) = unwritable::readable(&path).await else {
        let cause = std::io::Error::other(format!("it has no {FILE_NAME} that can be read"));
        return Err(StoreError::Folder(folder.into(), cause));
    };
    let mut target = address.connect_and_migrate().await?;
    let (source, _folder) = unwritable::upgraded_copy(&original)
        .await
        .map_err(|error| StoreError::Database(path, error))?;
    let copied = copy(&source, &mut target).await;
    copied.map_err(|cause| address.failed(format!("{cause}. Nothing was copied")))
}

async fn copy(
    source: &SqlitePool,
    target: &mut PgConnection,
) -> Result<u64, Box<dyn Error + Send + Sync>> {
    let mut transaction = target.begin().await?;
    // No server can join until this is done.
    sqlx::raw_sql("LOCK TABLE nodes IN EXCLUSIVE MODE").execute(&mut *transaction).await?;
    // A node that was started too early has made its own.
    sqlx::raw_sql("DELETE FROM properties").execute(&mut *transaction).await?;
    let has_records =
        "it has records already. If none of them matters, drop the database and create it again";
    let has_node = "a node is running on it, or was killed there. Stop every node with SIGTERM, or drop the database and create it again";
    for (table, cause) in
        [("nodes", has_node)].into_iter().chain(TABLES.iter().map(|&it| (it, has_records)))
    {
        let select = sqlx::query(AssertSqlSafe(format!("SELECT 1 FROM {table} LIMIT 1")));
        if select.fetch_optional(&mut *transaction).await?.is_some() {
            return Err(cause.into());
        }
    }
    let mut rows = 0;
    for table in TABLES {
        rows += copy_table(source, &mut transaction, table).await?;
    }
    describe_rooms(&mut transaction).await?;
    sqlx::raw_sql("ANALYZE").execute(&mut *transaction).await?;
    transaction.commit().await?;
    Ok(rows)
}

async fn copy_table(
    source: &SqlitePool,
    target: &mut PgConnection,
    table: &str,
) -> sqlx::Result<u64> {
    let select = sqlx::query_scalar("SELECT group_concat(name) FROM pragma_table_info($1)");
    let columns: String = select.bind(table).fetch_one(source).await?;
    let mut copy = target.copy_in_raw(&format!("COPY {table} ({columns}) FROM STDIN CSV")).await?;
    let mut rows =
        sqlx::query(AssertSqlSafe(format!("SELECT {columns} FROM {table}"))).fetch(source);
    let mut lines = String::new();
    while let Some(row) = rows.try_next().await? {
        let fields = (0..row.len()).map(|index| field(&row, index));
        lines += &fields.collect::<sqlx::Result<Vec<_>>>()?.join(",");
        lines.push('\n');
        if lines.len() > BYTES_AT_ONCE {
            copy.send(std::mem::take(&mut lines).into_bytes()).await?;
        }
    }
    copy.send(lines.into_bytes()).await?;
    copy.finish().await
}

/// Quotes are what tells an empty text from a null, so a CSV library would not do.
fn field(row: &SqliteRow, index: usize) -> sqlx::Result<String> {
    let value = row.try_get_raw(index)?;
    Ok(match value.type_info().name() {
        _ if value.is_null() => String::new(),
        "TEXT" => {
            let text: &str = row.try_get(index)?;
            format!("\"{}\"", text.replace('"', "\"\"").replace('\0', "\u{fffd}"))
        }
        "BLOB" => format!("\\x{}", hex::encode(row.try_get::<&[u8], _>(index)?)),
        "REAL" => row.try_get::<f64, _>(index)?.to_string(),
        _ => row.try_get::<i64, _>(index)?.to_string(),
    })
}

/// What a node needs to know of a room before it takes it on.
async fn describe_rooms(target: &mut PgConnection) -> sqlx::Result<()> {
    let select = sqlx::query_scalar("SELECT checkpoint FROM rooms");
    let rooms: Vec<Vec<u8>> = select.fetch_all(&mut *target).await?;
    let rooms = rooms.iter().filter_map(|bytes| Checkpoint::from_bytes(bytes).ok());
    let matches: Vec<String> =
        rooms.filter(Checkpoint::is_match).map(|it| it.code().into()).collect();
    // The server was running when it wrote the newest.
    let update = sqlx::query(
        "UPDATE rooms SET is_match = code = ANY($1), saved_at = (SELECT MAX(saved_at) FROM rooms)",
    );
    update.bind(matches).execute(target).await.map(drop)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::in_memory;

    #[tokio::test]
    async fn every_table_is_copied() {
        let select = sqlx::query_scalar(
            "SELECT name FROM sqlite_schema WHERE type = 'table' AND name <> '_sqlx_migrations' ORDER BY name",
        );
        let tables: Vec<String> = select.fetch_all(&in_memory().await.unwrap()).await.unwrap();
        let mut listed = TABLES.to_vec();
        listed.sort_unstable();
        assert_eq!(tables, listed);
    }
}
