//! The game itself. It has no I/O, clock or floats, so the same keys give the same game on every
//! machine: the server, a predicting client and a replay all run this code.
//!
//! - Geometry: [`Piece`], the [`Grid`] of filled cells, the coloured [`Board`], and [`turn`].
//! - [`Rules`]: one value that says how a game plays, with four [`RuleSet`]s and room [`Changes`].
//!   A [`Mode`] says what it is played for.
//! - Time: a [`Player`] is one board run tick by tick from [`Input`]s under some [`Handling`].
//!   With [fine handling](Player::use_fine_handling), keys also act between ticks.
//! - Versus: a [`Round`] deals pieces to its players, carries garbage and names the winners.
//!   It can start from [`Position`]s, which are written as [`Diagram`]s.
//! - [`replay`]: the log of a round as a file.
//! - [`practice`]: undoing, retrying a replay, and finesse.
//! - [`bot`]: finds placements, chooses among them and presses the keys.
//! - [`exercise`]: a position, a goal and their judge, which is all that a puzzle or a drill is.
//!
//! ```
//! use downstack_engine::{Handling, Input, Key, Kind, Player, RuleSet};
//!
//! let rules = RuleSet::Modern.rules();
//! let mut player = Player::new(&rules, Handling::default(), [Kind::I, Kind::O]);
//! player.input(&rules, Input::Tap(Key::HardDrop));
//! player.advance(&rules);
//! assert_eq!(player.board().rows(), ["...IIII..."]);
//! ```

#![no_std]

extern crate alloc;

mod board;
pub mod bot;
mod clear;
pub mod exercise;
mod garbage;
mod grid;
mod handling;
mod key;
mod kicks;
mod outline;
pub mod packed;
mod piece;
mod player;
mod position;
pub mod practice;
pub mod replay;
mod rng;
mod round;
mod rules;
#[doc(hidden)]
pub mod sorting;

pub use board::{BadRows, Board, Cell};
pub use clear::{Clear, Spin};
pub use garbage::Garbage;
pub use grid::{Grid, HEIGHT, WIDTH};
pub use handling::{Handling, SoftDrop};
pub use key::{Input, Key};
pub use kicks::{Turned, turn};
pub use piece::{Facing, Kind, Piece, Turn};
pub use player::{End, Lock, MAX_WAITING_KEYS, Player, PlayerState, SPLITS, Splits, Totals};
pub use position::{BadPosition, Diagram, Position};
pub use round::{
    Entrant, IllegalStep, Ledger, MAX_SEATS, Round, Seat, SeatIndex, Seed, Step, Targeting,
};
pub use rules::{
    AttackTable, Changes, Goal, Gravity, Kicks, LeagueRules, LockOut, LockRule, Mode, OutOfRange,
    Ramp, Randomizer, RuleSet, Rules, Scoring, Setting, Spawn,
};

/// A count of sixtieths of a second.
pub type Tick = u32;

pub const TICKS_PER_SECOND: Tick = 60;
/// Fine handling counts time in tenths of a tick.
pub const TENTHS_PER_TICK: u32 = 10;

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
