//! Where a bot is to play, and what it says to get there and to stay.

use std::time::Duration;

use downstack_engine::{RuleSet, Rules};
use downstack_link::{Link, Status};
use downstack_protocol::tournament::{
    EntrantStatus, NO_PLACE, TournamentCode, TournamentInfo, TournamentPhase,
};
use downstack_protocol::{ErrorCode, Refusal, RoomInfo, ToClient, ToServer, clean_text};

use crate::say;

/// For an opponent from quick play to ask for another series.
const REMATCH_TIMEOUT: Duration = Duration::from_mins(1);
/// Within the shortest time after which a server lets an idle client go.
const STAND_BY_EVERY: Duration = Duration::from_secs(45);

#[derive(Clone, Debug)]
pub enum Venue {
    Room { code: String, password: Option<String> },
    Tournament { code: TournamentCode, password: Option<String> },
    QuickPlay,
}

impl Venue {
    pub fn tournament(&self) -> Option<TournamentCode> {
        if let Venue::Tournament { code, .. } = self { Some(*code) } else { None }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum EntryError {
    #[error(transparent)]
    Refused(Refusal),
    #[error("the room is gone")]
    RoomGone,
    #[error("the organiser has removed it from the tournament")]
    Removed,
    #[error("its account has a match in tournament {0}. Use --tournament {0}, or another --name")]
    HasOtherMatch(TournamentCode),
}

pub struct Entry {
    venue: Venue,
    /// `None` while the request is still to be sent.
    asked_at: Option<Duration>,
    /// Until then, any refusal is the answer to that request.
    has_arrived: bool,
    last_in_series: Duration,
    /// Of quick play, once the server has said.
    quick_rules: Option<RuleSet>,
}

impl Entry {
    pub fn new(venue: Venue) -> Entry {
        Entry {
            venue,
            asked_at: None,
            has_arrived: false,
            last_in_series: Duration::ZERO,
            quick_rules: None,
        }
    }

    pub(crate) fn hear(&mut self, message: &ToClient) -> Result<(), EntryError> {
        match (message, &self.venue) {
            // The link comes back by itself.
            (ToClient::Error(refusal), _) if refusal.code == ErrorCode::ServerClosing => {}
            (ToClient::Error(refusal), _) => {
                let is_final = matches!(refusal.code, ErrorCode::Kicked | ErrorCode::NotFound);
                if is_final || !self.has_arrived {
                    return Err(EntryError::Refused(refusal.clone()));
                }
            }
            (ToClient::Left, Venue::Room { .. }) if self.has_arrived => {
                return Err(EntryError::RoomGone);
            }
            (ToClient::Welcome(_), Venue::Room { .. }) if self.has_arrived => {}
            (ToClient::Welcome(_), _) | (ToClient::Left, Venue::QuickPlay) => self.asked_at = None,
            (ToClient::Queue { rules, .. }, Venue::QuickPlay) => {
                self.quick_rules = rules.or(self.quick_rules);
                if !std::mem::replace(&mut self.has_arrived, true) {
                    say("standing by for quick play");
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// Returns whether there is nothing left to play.
    pub(crate) fn update(&mut self, link: &mut Link, now: Duration) -> Result<bool, EntryError> {
        if *link.status() != Status::Online || (link.has_place() && link.room().is_none()) {
            return Ok(false);
        }
        if link.room().is_some_and(|room| room.in_series) {
            self.last_in_series = now;
        }
        if let Some(other) = self.other_tournament(link) {
            // That match may be what it was meant for. Later, one that calls it must give way, or it
            // would be seated there again and again.
            if !self.has_arrived {
                return Err(EntryError::HasOtherMatch(other));
            }
            link.send(ToServer::LeaveTournament { tournament: other });
        }
        if link.room().is_some_and(|room| !self.belongs_in(room, now)) {
            link.send(ToServer::Leave);
            self.asked_at = None;
        }
        self.ask_if_due(link, now);
        match self.venue {
            Venue::Room { .. } => self.has_arrived |= link.room().is_some(),
            Venue::Tournament { code, .. } => return self.follow_tournament(link, code),
            Venue::QuickPlay => {}
        }
        Ok(false)
    }

    /// One that the account entered in an earlier run, and is now seated in a match of.
    fn other_tournament(&self, link: &Link) -> Option<TournamentCode> {
        let code = link.room()?.tournament_match.filter(|it| !it.over)?.tournament;
        (self.venue.tournament() != Some(code)).then_some(code)
    }

    /// The account may still have a seat from an earlier run.
    fn belongs_in(&self, room: &RoomInfo, now: Duration) -> bool {
        match &self.venue {
            // Its code changes when it becomes private.
            Venue::Room { code, .. } => self.has_arrived || code.parse().ok() == Some(room.room),
            Venue::Tournament { code, .. } => {
                room.tournament_match.is_some_and(|it| it.tournament == *code)
            }
            Venue::QuickPlay if room.tournament_match.is_some() => false,
            Venue::QuickPlay => {
                room.in_series
                    || (room.players.len() > 1 && now < self.last_in_series + REMATCH_TIMEOUT)
            }
        }
    }

    fn ask_if_due(&mut self, link: &mut Link, now: Duration) {
        let request = match (self.venue.clone(), self.asked_at) {
            (Venue::QuickPlay, _) if link.room().is_some() => return,
            (Venue::QuickPlay, at) if at.is_none_or(|at| now >= at + STAND_BY_EVERY) => {
                ToServer::StandBy
            }
            (Venue::Room { code, password }, None) => ToServer::JoinRoom { room: code, password },
            (Venue::Tournament { code, password }, None) => {
                ToServer::JoinTournament { tournament: code, password }
            }
            _ => return,
        };
        link.send(request);
        self.asked_at = Some(now);
    }

    fn follow_tournament(&mut self, link: &Link, code: TournamentCode) -> Result<bool, EntryError> {
        let Some(info) = link.tournament(code) else { return Ok(false) };
        // An event's code moves on to the next edition.
        if let Venue::Tournament { code, .. } = &mut self.venue {
            *code = info.tournament;
        }
        let entrant = match link.me().and_then(|me| info.entrant(me)) {
            Some(entrant) if entrant.status != EntrantStatus::Disqualified => entrant,
            None if !self.has_arrived => return Ok(false),
            _ => return Err(EntryError::Removed),
        };
        // An arena's last match goes on after its end.
        if info.phase == TournamentPhase::Finished && !link.room().is_some_and(|it| it.in_series) {
            say(&match entrant.place {
                _ if info.cancelled => "tournament over: cancelled".into(),
                NO_PLACE => "tournament over: no place".into(),
                place => format!("tournament over: place {place} of {}", info.entrants.len()),
            });
            return Ok(true);
        }
        if !self.has_arrived
            && !matches!(entrant.status, EntrantStatus::Withdrawn | EntrantStatus::Resting)
        {
            self.has_arrived = true;
            say(&format!("entered {}", clean_text(&info.settings.name)));
        }
        Ok(false)
    }

    fn tournament<'a>(&self, link: &'a Link) -> Option<&'a TournamentInfo> {
        link.tournament(self.venue.tournament()?)
    }

    /// Those that it will play under, if they are known before it has a room.
    pub(crate) fn rules(&self, link: &Link) -> Option<Rules> {
        let of_tournament = |it: &TournamentInfo| it.settings.room_settings().whole_rules().ok();
        self.tournament(link).and_then(of_tournament).or(self.quick_rules.map(RuleSet::rules))
    }

    /// So that nobody waits for it.
    pub fn leave(&self, link: &mut Link) {
        if self.other_tournament(link).is_none() {
            link.send(ToServer::Leave);
        }
        if let Some(info) = self.tournament(link).filter(|it| it.phase != TournamentPhase::Finished)
        {
            link.send(ToServer::LeaveTournament { tournament: info.tournament });
        }
    }
}
