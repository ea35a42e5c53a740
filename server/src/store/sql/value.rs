//! What can be bound to a statement.

use downstack_protocol::tournament::TournamentCode;
use downstack_protocol::{PlayerId, RoomCode};
use sqlx::query::Query;
use sqlx::{Database, Encode, Type};

#[derive(Clone)]
pub enum Value {
    Integer(Option<i64>),
    Real(f64),
    Boolean(bool),
    Text(Option<String>),
    Bytes(Vec<u8>),
}

macro_rules! values {
    ($($type:ty, |$it:ident| $value:expr;)*) => {$(
        impl From<$type> for Value {
            fn from($it: $type) -> Value {
                $value
            }
        }
    )*};
}

values! {
    i64, |it| Value::Integer(Some(it));
    i32, |it| Value::Integer(Some(it.into()));
    u32, |it| Value::Integer(Some(it.into()));
    PlayerId, |it| Value::Integer(Some(it.0 as i64));
    Option<i64>, |it| Value::Integer(it);
    Option<i32>, |it| Value::Integer(it.map(i64::from));
    f64, |it| Value::Real(it);
    bool, |it| Value::Boolean(it);
    String, |it| Value::Text(Some(it));
    &String, |it| Value::Text(Some(it.clone()));
    &str, |it| Value::Text(Some(it.into()));
    RoomCode, |it| Value::Text(Some(it.into()));
    TournamentCode, |it| Value::Text(Some(it.into()));
    Option<String>, |it| Value::Text(it);
    Option<&str>, |it| Value::Text(it.map(String::from));
    Vec<u8>, |it| Value::Bytes(it);
    &[u8], |it| Value::Bytes(it.into());
}

/// For `string_to_array($1, ',')`.
pub fn list(items: impl IntoIterator<Item = impl ToString>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(",")
}

pub(super) fn bound<'q, D: Database + sqlx::database::HasStatementCache>(
    super::Statement { text, values, is_cached }: super::Statement,
) -> Query<'q, D, D::Arguments>
where
    Option<i64>: Encode<'q, D> + Type<D>,
    f64: Encode<'q, D> + Type<D>,
    bool: Encode<'q, D> + Type<D>,
    Option<String>: Encode<'q, D> + Type<D>,
    Vec<u8>: Encode<'q, D> + Type<D>,
{
    let query = sqlx::query(sqlx::AssertSqlSafe(text)).persistent(is_cached);
    values.into_iter().fold(query, |query, value| match value {
        Value::Integer(integer) => query.bind(integer),
        Value::Real(real) => query.bind(real),
        Value::Boolean(boolean) => query.bind(boolean),
        Value::Text(text) => query.bind(text),
        Value::Bytes(bytes) => query.bind(bytes),
    })
}
