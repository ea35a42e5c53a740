//! The web client in real browsers, with the server's own boards as the judge. Every test needs
//! `cargo web`, `npm install` in `tests/browser`, and Chromium, Firefox or WebKit.

mod accounts;
mod back;
mod driver;
mod importing;
mod installing;
mod languages;
mod learning;
mod page;
mod playing;
mod practice;
mod touch;
mod tournaments;
mod typing;
