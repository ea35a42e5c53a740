//! One statement for many rows, since a round trip costs more than a row does.

use std::fmt::Write;

use super::{Query, Statement, Target, Value};

/// SQLite takes time in the square of a statement's values.
const ROWS_AT_ONCE: usize = 128;
/// A statement with more is prepared each time, or every count would take a place in the cache.
const ROWS_CACHED: usize = 2;

/// The values of one row, for [`Query::for_rows`].
macro_rules! row {
    ($($value:expr),* $(,)?) => { vec![$($crate::store::sql::Value::from($value)),*] };
}
pub(crate) use row;

impl<T> Query<T> {
    /// Runs it with `{rows}` in its text written out as `($1, $2), ($3, $4)`, which also serves as
    /// the list of an `IN`. Many rows take several statements, in their order, and no rows take none.
    pub async fn for_rows<'a>(
        self,
        target: impl Into<Target<'a>>,
        rows: Vec<Vec<Value>>,
    ) -> sqlx::Result<Vec<T>> {
        let mut target = target.into();
        let (mut rows, mut found) = (rows.into_iter(), Vec::new());
        while rows.len() > 0 {
            let is_cached = rows.len() <= ROWS_CACHED;
            let (mut values, mut list) = (self.statement.values.clone(), String::new());
            for row in rows.by_ref().take(ROWS_AT_ONCE) {
                list += if list.is_empty() { "(" } else { ", (" };
                for (index, value) in row.into_iter().enumerate() {
                    values.push(value);
                    _ = write!(list, "{}${}", if index == 0 { "" } else { ", " }, values.len());
                }
                list += ")";
            }
            let text = self.statement.text.replace("{rows}", &list).into();
            let statement = Statement { text, values, is_cached };
            let again = match &mut target {
                Target::Pool(pool) => Target::Pool(pool),
                Target::Transaction(transaction) => Target::Transaction(transaction),
            };
            found.extend(Query { statement, read: self.read }.fetch_all(again).await?);
        }
        Ok(found)
    }
}
