//! What an organiser can do, and what each ruling would undo.

use std::time::Duration;

use downstack_engine::OutOfRange;
use downstack_protocol::tournament::{Decision, MatchId, Ruling, TournamentSettings};
use downstack_protocol::{ErrorCode, Phrase, PlayerId, Refusal, Watcher, phrase};

use super::Tournament;
use super::schedule::{MatchIndex, Outcome, Schedule, id_of};
use crate::tournament::Sequel;

const MOST_ORGANISERS: usize = 16;

/// What a ruling would do besides its purpose.
#[derive(Default)]
pub struct Consequences {
    /// Other matches that would lose a result or a room.
    pub undone: Vec<MatchId>,
    /// Every match that would lose its room.
    pub stopped: Vec<MatchIndex>,
}

impl Tournament {
    /// It changes nothing.
    pub(crate) fn weigh(&self, sender: PlayerId, ruling: Ruling) -> Result<Consequences, Refusal> {
        self.require_organiser(sender)?;
        if self.is_cancelled {
            return Err(Refusal::new(ErrorCode::OutOfTurn, phrase!("tournament-was-cancelled")));
        }
        let mut consequences = Consequences::default();
        if let Some((index, outcome)) = self.new_result(ruling)? {
            let schedule = self.started()?;
            let later = schedule.undone_by(index, outcome);
            let has_begun = |&it: &MatchIndex| {
                self.calls.contains_key(&it) || self.has_begun(it) || schedule.outcome(it).is_some()
            };
            consequences.undone = later.iter().copied().filter(has_begun).map(id_of).collect();
            consequences.stopped = later.into_iter().chain([index]).collect();
        } else if let Ruling::Disqualify { player } = ruling {
            consequences.stopped.extend(self.call_of(self.seed_of(player)?));
        } else if ruling == Ruling::Cancel {
            consequences.stopped.extend(self.calls.keys());
        }
        consequences.stopped.retain(|index| self.calls.contains_key(index));
        Ok(consequences)
    }

    /// One that [`Tournament::weigh`] has passed. `follower_name` is that of a new co-organiser,
    /// if they have the tournament open. Returns anything that the organiser should be told.
    pub(crate) fn rule(
        &mut self,
        now: Duration,
        sender: PlayerId,
        ruling: Ruling,
        follower_name: Option<String>,
    ) -> Result<Option<Phrase>, Refusal> {
        if let Some((index, outcome)) = self.new_result(ruling)? {
            return self.overrule(now, index, outcome).map(|()| None);
        }
        match ruling {
            Ruling::AddBots { level, count } => self.add_bots(level, count)?,
            Ruling::Seed { player, seed } => self.move_to_seed(player, seed)?,
            Ruling::Pause { paused } => {
                self.started()?;
                if std::mem::replace(&mut self.is_paused, paused) {
                    self.restart_clocks(now);
                }
                self.paused_by = paused.then_some(sender);
                if self.is_paused() && self.calls.keys().any(|&index| !self.is_match_paused(index))
                {
                    return Ok(Some(phrase!("your-own-rated-match-plays")));
                }
            }
            Ruling::Extend { id, seconds } => self.extend(id, seconds)?,
            Ruling::Disqualify { player } => self.disqualify(now, player)?,
            Ruling::Reinstate { player } => {
                let seed = self.seed_of(player)?;
                if self.schedule.is_none() && self.entrants[seed].is_disqualified {
                    self.require_places(1)?;
                }
                return Ok(self.reinstate(now, seed).first().map(|&index| {
                    let id = id_of(index);
                    phrase!("match-id-stays-lost-because", id = id)
                }));
            }
            Ruling::Admit { player, admitted: true } => self.admit(now, player)?,
            Ruling::Admit { player, .. } => _ = self.turn_away(player),
            Ruling::TakeBackStart => self.take_back_start(now)?,
            Ruling::Mute { player, muted } => self.mute(player, muted)?,
            Ruling::Feature { id } => {
                id.map(|id| self.index_of(id)).transpose()?;
                self.featured = id;
            }
            Ruling::CoOrganiser { player, organises: true } => {
                self.appoint(player, follower_name)?
            }
            Ruling::CoOrganiser { player, .. } if player == self.organisers[0].player => {
                let message = phrase!("tournaments-first-organiser-cannot");
                return Err(Refusal::new(ErrorCode::NotAllowed, message));
            }
            Ruling::CoOrganiser { player, .. } => self.organisers.retain(|it| it.player != player),
            Ruling::Cancel if self.is_finished() => {
                self.require_open(phrase!("it-cannot-be-cancelled"))?
            }
            Ruling::Cancel => {
                if let Some(event) = self.event.as_mut().filter(|it| it.sequel == Sequel::Due) {
                    event.sequel = Sequel::None;
                }
                self.cancel(now);
            }
            Ruling::NewSeason => self.begin_season()?,
            Ruling::Replay { .. } | Ruling::Award { .. } => {}
        }
        Ok(None)
    }

    pub(super) fn started(&self) -> Result<&Schedule, Refusal> {
        let early = || Refusal::new(ErrorCode::OutOfTurn, phrase!("tournament-has-not-started"));
        self.schedule.as_ref().ok_or_else(early)
    }

    fn index_of(&self, id: MatchId) -> Result<MatchIndex, Refusal> {
        let missing =
            || Refusal::new(ErrorCode::NotFound, phrase!("there-is-no-match-id", id = id));
        self.started()?.index_of(id).ok_or_else(missing)
    }

    /// The match that a ruling gives a result to, or takes one from.
    fn new_result(&self, ruling: Ruling) -> Result<Option<(MatchIndex, Option<Outcome>)>, Refusal> {
        let (Ruling::Replay { id } | Ruling::Award { id, .. }) = ruling else { return Ok(None) };
        let (index, schedule) = (self.index_of(id)?, self.started()?);
        let not_now = |fault| Refusal::new(ErrorCode::OutOfTurn, fault);
        let seeds = schedule
            .entrants(index)
            .ok_or_else(|| not_now(phrase!("match-id-does-not", id = id)))?;
        let Ruling::Award { winner, score, .. } = ruling else {
            if self.arena.is_some_and(|clock| clock.is_over) {
                return Err(not_now(phrase!("arena-time-is-up")));
            } else if let Some(gone) = seeds.into_iter().find(|&seed| schedule.has_withdrawn(seed))
            {
                let name = &self.entrants[gone].name;
                return Err(not_now(phrase!("name-has-left-tournament-reinstate", name = name)));
            } else if schedule.outcome(index).is_none() && !self.calls.contains_key(&index) {
                return Err(not_now(phrase!("match-id-has-not-been", id = id)));
            }
            return Ok(Some((index, None)));
        };
        let side = seeds.iter().position(|&seed| self.entrants[seed].player == winner);
        let side = side.ok_or_else(|| {
            Refusal::new(
                ErrorCode::NoSuchPlayer,
                phrase!("player-winner-is-not", winner = winner, id = id),
            )
        })?;
        let (entrant, first_to) = (&self.entrants[seeds[side]], self.first_to(index));
        // Only the result of a match that they did play can still be corrected in their favour.
        let was_played = schedule.outcome(index).is_some_and(|it| it.score != [0; 2]);
        if entrant.is_disqualified || (schedule.has_withdrawn(seeds[side]) && !was_played) {
            let name = &entrant.name;
            return Err(not_now(if entrant.is_disqualified {
                phrase!("name-is-disqualified-reinstate-them", name = name)
            } else {
                phrase!("name-has-left-tournament-reinstate", name = name)
            }));
        }
        if score.is_some_and(|score| score[side] > first_to || score[side] <= score[1 - side]) {
            let message = phrase!("winners-score-must-be-higher", first_to = first_to);
            return Err(Refusal::new(ErrorCode::OutOfRange, message));
        }
        Ok(Some((index, Some(Outcome::won(side, score.unwrap_or_default(), Decision::Organiser)))))
    }

    fn overrule(
        &mut self,
        now: Duration,
        index: MatchIndex,
        outcome: Option<Outcome>,
    ) -> Result<(), Refusal> {
        for later in self.started()?.undone_by(index, outcome) {
            let reason = phrase!("organiser-changed-match-id", id = id_of(index));
            self.undo(now, later, reason);
        }
        let reason = match outcome.and_then(|outcome| outcome.winner) {
            Some(side) => {
                phrase!("organiser-gave-match-to-name", name = self.sides(index)[side].name)
            }
            None => phrase!("organiser-has-ordered-match"),
        };
        self.rest(now, index);
        let number = self.call_number(index).filter(|_| outcome.is_some());
        self.undo(now, index, reason);
        self.set_call_number(index, number);
        self.change_schedule(|schedule| schedule.decide(index, outcome));
        Ok(())
    }

    fn extend(&mut self, id: MatchId, seconds: u32) -> Result<(), Refusal> {
        let (index, longest) = (self.index_of(id)?, *TournamentSettings::SHOW_UP_S.end());
        OutOfRange::check("seconds", seconds, 1..=longest)?;
        let call =
            self.calls.get_mut(&index).filter(|call| !call.is_playing()).ok_or_else(|| {
                Refusal::new(ErrorCode::OutOfTurn, phrase!("match-id-is-not-waiting", id = id))
            })?;
        if call.allowed_s + seconds > 2 * longest {
            let message = phrase!("match-waits-for-hour");
            return Err(Refusal::new(ErrorCode::OutOfRange, message));
        }
        call.allowed_s += seconds;
        Ok(())
    }

    fn appoint(&mut self, player: PlayerId, follower_name: Option<String>) -> Result<(), Refusal> {
        if self.is_organiser(player) {
            return Ok(());
        } else if self.organisers.len() == MOST_ORGANISERS {
            let message = phrase!("tournament-has-at-most", most = MOST_ORGANISERS);
            return Err(Refusal::new(ErrorCode::NotAllowed, message));
        }
        let entrant = self.entry(player).filter(|entrant| entrant.level.is_none());
        let name = entrant.map(|entrant| entrant.name.clone()).or(follower_name);
        let name = name.ok_or_else(|| {
            let message = phrase!("player-must-enter", player = player);
            Refusal::new(ErrorCode::NoSuchPlayer, message)
        })?;
        self.organisers.push(Watcher { player, name });
        Ok(())
    }

    /// First among the organisers, where none of the others can remove them.
    pub(crate) fn put_in_charge(&mut self, moderator: Watcher) {
        self.organisers.retain(|organiser| organiser.player != moderator.player);
        self.organisers.insert(0, moderator);
        self.organisers.truncate(MOST_ORGANISERS);
    }

    pub(super) fn cancel(&mut self, now: Duration) {
        let numbers: Vec<_> = self.calls().map(|(index, call)| (index, call.number)).collect();
        for (index, number) in numbers {
            self.set_call_number(index, Some(number));
        }
        self.end_every_call(now, phrase!("tournament-was-cancelled"));
        self.is_cancelled = true;
    }
}
