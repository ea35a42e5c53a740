//! The ids of new rounds and series. They rise, and in PostgreSQL may have gaps.

use super::sql::{self, Transaction};

pub struct Ids {
    highest: &'static str,
    draw: &'static str,
}

/// A sequence is first run past any rows that did not come from it, as after a copy.
macro_rules! ids {
    ($table:literal, $sequence:literal) => {
        Ids {
            highest: concat!("SELECT COALESCE(MAX(id), 0) FROM ", $table),
            draw: concat!(
                "SELECT id FROM (SELECT nextval('",
                $sequence,
                "') AS id FROM generate_series(1, $1 + GREATEST(0,
                     (SELECT MAX(id) FROM ",
                $table,
                ") - (SELECT last_value FROM ",
                $sequence,
                ")))) AS drawn
                 ORDER BY id DESC LIMIT $1"
            ),
        }
    };
}

impl Ids {
    pub const ROUNDS: Ids = ids!("matches", "match_ids");
    pub const SERIES: Ids = ids!("series", "series_ids");

    /// The lowest first.
    pub async fn take(&self, database: &mut Transaction, count: usize) -> sqlx::Result<Vec<i64>> {
        if count == 0 {
            Ok(Vec::new())
        } else if database.is_sqlite() {
            let highest: i64 = sql::query_scalar(self.highest).fetch_one(database).await?;
            Ok((highest + 1..).take(count).collect())
        } else {
            let ids = sql::query_scalar(self.draw).bind(count as i64).fetch_all(database).await?;
            Ok(ids.into_iter().rev().collect())
        }
    }
}
