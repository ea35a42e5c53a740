//! What is kept of a room for the server's next start, and when.
//!
//! [`Checkpoint`] and the `Saved` types are a stored format: older files must still be read.

use downstack_engine::Seed;
use downstack_engine::replay::{Replay, ReplayError};
use downstack_protocol::tournament::TournamentCode;
use downstack_protocol::{BotInfo, PlayerId, RoomCode, RoomListing, RoomSettings, ticks_in};
use serde::{Deserialize, Serialize};

use super::Room;
use super::broadcast::{Arrived, SavedBroadcast};
use super::events::Context;
use super::members::{Member, Password, Roster, Seating};
use super::round::{Exits, Stage};
use super::series::{RoomKind, Series};
use crate::limits::Address;
use crate::sessions::Person;

/// Between the checkpoints of a small room. A crowd makes each larger, and so rarer.
const LEAST_GAP_TICKS: u64 = 6;
const MEMBERS_PER_GAP_TICK: u64 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Due {
    No,
    Soon,
    /// The series has moved, and must be stored with any result that moved it.
    Now,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Checkpoint {
    pub(crate) room: SavedRoom,
    pub(crate) maker: Option<Address>,
    /// Of the round in play, after a clean stop.
    #[serde(skip)]
    pub(crate) log: Option<Replay>,
    /// Of a public room, for the other servers of a cluster.
    #[serde(skip)]
    pub(crate) listing: Option<Box<RoomListing>>,
}

#[derive(Debug, thiserror::Error)]
pub enum BadCheckpoint {
    #[error("it has format {version}, from a newer Downstack; this one reads up to {newest}")]
    Newer { version: u32, newest: u32 },
    #[error("it is damaged")]
    Damaged,
    #[error("its round cannot be played again: {0}")]
    Log(#[from] ReplayError),
}

impl Checkpoint {
    pub fn code(&self) -> RoomCode {
        self.room.code
    }

    pub(crate) fn is_match(&self) -> bool {
        self.room.kind.tournament_match().is_some()
    }

    pub(crate) fn tournament(&self) -> Option<TournamentCode> {
        Some(self.room.kind.tournament_match()?.details.tournament)
    }

    /// Seated or not, and without its bots.
    pub(crate) fn players(&self) -> impl Iterator<Item = PlayerId> {
        self.room.members.iter().filter(|it| it.built_in.is_none()).map(|it| it.person.id)
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub struct SavedRoom {
    pub code: RoomCode,
    pub kind: RoomKind,
    pub settings: RoomSettings,
    #[serde(default)]
    pub is_name_fixed: bool,
    pub password: Option<Password>,
    pub roster: Roster,
    pub members: Vec<SavedMember>,
    pub series: Option<Series>,
    pub is_in_series: bool,
    pub rounds_started: u64,
    /// Of the round in play.
    pub exits: Exits,
    #[serde(default)]
    pub is_paused_by_player: bool,
    /// Of the round whose result is on show.
    pub last_seed: Option<Seed>,
    pub broadcast: SavedBroadcast,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct SavedMember {
    pub person: Person,
    pub built_in: Option<BotInfo>,
    pub seating: Option<Seating>,
    pub round_seat: Option<usize>,
    pub muted: Vec<PlayerId>,
    pub arrived: Arrived,
}

impl Room {
    pub fn note_change(&mut self) {
        self.checkpoint_due = self.checkpoint_due.max(Due::Soon);
    }

    /// It leaves out any round in play, which after a crash is played again.
    pub fn checkpoint_if_due(&mut self, context: &Context) -> Option<Checkpoint> {
        if self.checkpoint_due == Due::No || !context.keeps_rooms {
            return None;
        }
        let today = ticks_in(context.now);
        if self.checkpoint_due == Due::Soon && today < self.next_checkpoint_on {
            return None;
        }
        self.held_log.take_if(|_| self.resume_wait.is_none());
        self.checkpoint_due = Due::No;
        self.next_checkpoint_on =
            today + LEAST_GAP_TICKS + self.roster.len() as u64 / MEMBERS_PER_GAP_TICK;
        let log = self.held_log.as_deref().cloned();
        Some(self.checkpoint(context, log))
    }

    /// For a clean stop. A round in play is paused, and its log kept.
    pub fn suspend(&mut self, context: &mut Context) -> Checkpoint {
        let mut log = None;
        if let Stage::Round(live) = &mut self.stage
            && live.has_started()
        {
            // A log ends on a whole tick.
            live.step(context, &mut self.roster, self.code);
            if live.round().outcome().is_some() {
                self.finish_round(context, None, |_| true);
            } else {
                log = Some(live.recorder().replay());
                self.broadcast.publish_boards(live);
                self.set_paused(true);
            }
        }
        let (broadcast, state) = self.broadcasting();
        broadcast.serve_all(state, context);
        self.checkpoint(context, log)
    }

    fn checkpoint(&self, context: &Context, log: Option<Replay>) -> Checkpoint {
        let member = |(index, member): (usize, &Member)| SavedMember {
            person: member.person.clone(),
            built_in: member.built_in(),
            seating: member.seating,
            round_seat: member.round_seat,
            muted: member.muted.clone(),
            arrived: self.broadcast.arrived(index),
        };
        let room = SavedRoom {
            code: self.code,
            kind: self.kind.clone(),
            settings: self.settings.clone(),
            is_name_fixed: self.is_name_fixed,
            password: self.password.clone(),
            roster: self.roster.without_members(),
            members: self.roster.iter().enumerate().map(member).collect(),
            series: self.series.clone(),
            is_in_series: self.series_under_way().is_some(),
            rounds_started: self.rounds_started,
            exits: self.stage.live().map(|live| live.exits).unwrap_or_default(),
            is_paused_by_player: self.is_paused_by_player(),
            last_seed: self.save_statuses.seed.filter(|_| self.stage.live().is_none()),
            broadcast: self.broadcast.saved(context.now),
        };
        Checkpoint { room, maker: None, log, listing: None }
    }
}
