//! The screens, driven by label and without a window, against the simulated world.
//!
//! - `device` is the platform that they run on, `tab` is one running game, and `test_world` is
//!   the server with the other people on it.
//! - `fit` checks that a screen fits, and `layout` takes it to every screen.

mod accounts;
mod advice;
mod back;
mod chat;
mod dates;
mod device;
mod drills;
mod events;
mod figures;
mod first_minute;
mod fit;
mod forms;
mod friends;
mod going_wrong;
mod handling;
mod home;
mod importing;
mod in_play;
mod languages;
mod layout;
mod league;
mod lessons;
mod links;
mod look;
mod moments;
mod outdated_server;
mod own_data;
mod pad;
mod phone;
mod practice;
mod puzzles;
mod races;
mod records;
mod refereeing;
mod results;
mod review;
mod rooms;
mod solving;
mod stored;
mod tab;
mod test_world;
mod touch_sequences;
mod tournament_layout;
mod tournaments;
mod training;
mod watching;
