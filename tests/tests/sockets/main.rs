//! Simulated clients against a real server, over real WebSockets on loopback.

mod bad_input;
mod bad_network;
mod club;
mod duel;
mod limits;
mod operating;
mod records;
mod the_wire;
