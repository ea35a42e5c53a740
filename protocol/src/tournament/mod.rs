//! Tournaments: how one is asked for, described and refereed.
//!
//! A *match* is one series between two *entrants*, and the *bracket* says who meets whom. A
//! tournament that repeats is an *event*, and each time that it is held is an *edition*.

mod code;
mod info;
mod matches;
mod referee;
mod season;
mod settings;

pub use code::TournamentCode;
pub use info::{
    Entrant, EntrantStatus, TournamentInfo, TournamentListing, TournamentPhase, TournamentUpdate,
};
pub use matches::{Decision, MatchId, MatchInfo, MatchSide, MatchState, RoomMatch, Section};
pub use referee::{Ruling, RulingWarning};
pub use season::{Edition, Season, SeasonRow};
pub use settings::{Format, Repeat, Seeding, TournamentOptions, TournamentSettings};

pub const MAX_ENTRANTS: usize = 256;
/// The `place` of an entrant who has earned none.
pub const NO_PLACE: u32 = 0;
