//! Numbers, lists and dates, as the thread's language writes them.

use crate::t;

pub fn number(value: u64) -> String {
    if value < 1000 {
        value.to_string()
    } else {
        format!("{}{}{:03}", number(value / 1000), t!("thousands-separator"), value % 1000)
    }
}

/// From a number as Rust writes it.
pub fn decimal(number: &str) -> String {
    number.replace('.', t!("decimal-separator"))
}

/// With this many places after the separator.
pub fn fixed(number: f64, places: usize) -> String {
    decimal(&format!("{number:.places$}"))
}

pub fn list(items: &[String]) -> String {
    items.join(t!("list-separator"))
}

/// Such as "29 Dec". January is 1.
pub fn day_of_month(month: i8, day: i8) -> String {
    t!("day-of-month", day = i32::from(day), month = nth_name(t!("month-names"), month))
}

/// Such as "29 Dec 2026".
pub fn date(year: i16, month: i8, day: i8) -> String {
    t!("date-with-year", date = day_of_month(month, day), year = i32::from(year))
}

/// Such as "Tue 29 Dec, 19:00 CET". Monday is 1.
pub fn date_and_time(weekday: i8, date: &str, time: &str) -> String {
    t!("date-and-time", weekday = nth_name(t!("weekday-names"), weekday), date = date, time = time)
}

fn nth_name(names: &str, from_one: i8) -> &str {
    names.split_whitespace().nth(from_one as usize - 1).unwrap_or_default()
}
