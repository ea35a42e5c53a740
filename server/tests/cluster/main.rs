//! Several real servers on a real PostgreSQL: `cargo test --workspace --test cluster`.
//! It needs Linux, and Debian's packages `postgresql` and `haproxy`.

#![cfg(target_os = "linux")]

mod chaos;
mod database;
mod failures;
mod one_server;
mod people;
mod rig;
mod tournaments;
