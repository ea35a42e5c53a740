//! The web client in real browsers, with the server's own boards as the judge. Every test needs
//! `cargo web`, `npm install` in `tests/browser`, and Chromium or Firefox.

mod accounts;
mod driver;
mod importing;
mod page;
mod playing;
mod practice;
mod tournaments;
mod typing;
