//! Who takes part: entering, seeding, dropping out and coming back.

use std::cmp::Reverse;
use std::time::Duration;

use downstack_engine::OutOfRange;
use downstack_engine::bot::Level;
use downstack_protocol::tournament::{Decision, Format, MAX_ENTRANTS, Seeding, TournamentPhase};
use downstack_protocol::{ErrorCode, PlayerId, Refusal, Watcher, phrase, t};
use rand::Rng;
use rand::seq::SliceRandom;

use super::Tournament;
use super::schedule::{Field, MatchIndex, Schedule, SeedIndex};
use crate::room::FIRST_BOT_ID;
use crate::sessions::{Person, Rating, erased};
use crate::tournament::ArenaClock;

/// Each one changes other people's matches.
const RETURNS_ALLOWED: u32 = 2;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Entrant {
    pub player: PlayerId,
    pub name: String,
    pub rating: Option<i32>,
    pub is_provisional: bool,
    pub is_bot: bool,
    /// For one of the server's own bots.
    pub level: Option<Level>,
    pub is_disqualified: bool,
    /// Matches missed in a row.
    pub misses: u32,
    /// Times that they have come back by themselves.
    pub returns: u32,
    /// By their own choice. In an arena they are resting, and may just have missed a match.
    pub has_dropped_out: bool,
    pub rests_until: Duration,
}

impl Entrant {
    pub(super) fn of(person: &Person) -> Entrant {
        Entrant {
            player: person.id,
            name: person.name.clone(),
            rating: person.rating.map(|rating| rating.value),
            is_provisional: person.rating.is_some_and(|rating| rating.is_provisional),
            is_bot: person.bot,
            ..Entrant::default()
        }
    }

    pub(super) fn as_watcher(&self) -> Watcher {
        Watcher { player: self.player, name: self.name.clone() }
    }

    /// As before the start.
    pub(super) fn afresh(self) -> Entrant {
        Entrant {
            misses: 0,
            returns: 0,
            has_dropped_out: false,
            rests_until: Duration::ZERO,
            ..self
        }
    }
}

impl Tournament {
    pub(crate) fn entry(&self, player: PlayerId) -> Option<&Entrant> {
        self.entrants.iter().find(|entrant| entrant.player == player)
    }

    pub(super) fn seed_of(&self, player: PlayerId) -> Result<SeedIndex, Refusal> {
        self.entrants.iter().position(|entrant| entrant.player == player).ok_or_else(|| {
            let message = phrase!("player-has-not-entered", player = player);
            Refusal::new(ErrorCode::NoSuchPlayer, message)
        })
    }

    /// Returns whether anything changed. Asking again does only for someone who has dropped out.
    pub(crate) fn enter(
        &mut self,
        now: Duration,
        person: &Person,
        password: &str,
    ) -> Result<bool, Refusal> {
        if let Ok(seed) = self.seed_of(person.id) {
            return self.come_back(now, seed);
        }
        match self.phase() {
            TournamentPhase::Running if self.arena.is_some() => {}
            TournamentPhase::Running => self.require_open(phrase!("only-organiser-can-let-you"))?,
            _ => self.require_open(phrase!("nobody-else-can-enter"))?,
        }
        self.check_entry(person, password)?;
        self.require_places(1)?;
        let rests_until = if self.arena.is_some() { now } else { Duration::ZERO };
        self.entrants.push(Entrant { rests_until, ..Entrant::of(person) });
        self.change_schedule(Schedule::add_entrant);
        Ok(true)
    }

    fn come_back(&mut self, now: Duration, seed: SeedIndex) -> Result<bool, Refusal> {
        if self.entrants[seed].is_disqualified {
            return Err(removed());
        } else if self.is_running_arena() {
            let entrant = &mut self.entrants[seed];
            if entrant.has_dropped_out {
                entrant.rests_until = entrant.rests_until.max(now);
            }
            return Ok(std::mem::take(&mut entrant.has_dropped_out));
        } else if self.is_finished() || !self.has_withdrawn(seed) {
            return Ok(false);
        } else if self.entrants[seed].returns >= RETURNS_ALLOWED {
            let message = phrase!("you-have-come-back-twice");
            return Err(Refusal::new(ErrorCode::NotAllowed, message));
        }
        self.entrants[seed].returns += 1;
        self.entrants[seed].misses = 0;
        self.entrants[seed].has_dropped_out = false;
        // An opponent who has been called to their next match is not sent back.
        let under_way: Vec<MatchIndex> =
            self.calls.keys().chain(self.set_aside.keys()).copied().collect();
        self.change_schedule(|schedule| {
            _ = schedule.reinstate(seed, |_| false, |it| under_way.contains(&it))
        });
        Ok(true)
    }

    pub(crate) fn has_withdrawn(&self, seed: SeedIndex) -> bool {
        self.schedule.as_ref().is_some_and(|schedule| schedule.has_withdrawn(seed))
    }

    pub(super) fn check_entry(&self, person: &Person, given: &str) -> Result<(), Refusal> {
        let player = person.id;
        let message = match &self.password {
            _ if person.bot && self.settings.bars_bots => {
                return Err(Refusal::new(ErrorCode::NotAllowed, phrase!("tournament-bars-bots")));
            }
            _ if self.is_organiser(player) => return Ok(()),
            _ if self.barred.contains(&player) => return Err(removed()),
            Some(_) if given.is_empty() => phrase!("tournament-needs-password-ask"),
            Some(own) if !own.matches(given) => phrase!("is-not-tournaments-password"),
            _ => return Ok(()),
        };
        Err(Refusal::new(ErrorCode::WrongPassword, message))
    }

    pub(super) fn require_places(&self, wanted: usize) -> Result<(), Refusal> {
        let has_place = |it: &&Entrant| !it.is_disqualified || self.schedule.is_some();
        let taken = self.entrants.iter().filter(has_place).count();
        let message = match MAX_ENTRANTS - taken {
            left if left >= wanted => return Ok(()),
            0 => phrase!("tournament-is-full-with-max", most = MAX_ENTRANTS),
            left => {
                phrase!("only-left-of-tournaments-max", left = left, most = MAX_ENTRANTS)
            }
        };
        Err(Refusal::new(ErrorCode::RoomFull, message))
    }

    pub(super) fn add_bots(&mut self, level: Level, count: u32) -> Result<(), Refusal> {
        self.require_open(phrase!("no-bots-can-be-added"))?;
        OutOfRange::check("count", count, 1..=MAX_ENTRANTS as u32)?;
        self.require_places(count as usize)?;
        for _ in 0..count {
            // A count of 32 bits cannot reach a guest's number.
            let player = PlayerId(FIRST_BOT_ID + u64::from(self.bots_added));
            let name = t!(
                "bot-letters-level-number",
                letters = letters(self.bots_added),
                number = level.number()
            );
            self.bots_added = self.bots_added.wrapping_add(1);
            let level = Some(level);
            self.entrants.push(Entrant { player, name, is_bot: true, level, ..Entrant::default() });
        }
        Ok(())
    }

    /// Before the start they are simply gone, and afterwards they lose what they have left. In an
    /// arena they rest, but a match that they have been given stands, or they could pick their opponents.
    /// Returns whether anything changed.
    pub(crate) fn drop_out(&mut self, now: Duration, player: PlayerId) -> Result<bool, Refusal> {
        if self.turn_away(player) {
            return Ok(true);
        }
        let seed = self.seed_of(player)?;
        match self.phase() {
            TournamentPhase::Open if !self.entrants[seed].is_disqualified => {
                self.entrants.remove(seed);
            }
            TournamentPhase::Running if self.arena.is_some() => {
                return Ok(!std::mem::replace(&mut self.entrants[seed].has_dropped_out, true));
            }
            TournamentPhase::Running if !self.has_withdrawn(seed) && !self.is_knocked_out(seed) => {
                self.entrants[seed].has_dropped_out = true;
                self.withdraw(now, seed)
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// Before the start the entry stays, to keep them out, until as many later ones have.
    pub(crate) fn disqualify(&mut self, now: Duration, player: PlayerId) -> Result<(), Refusal> {
        let seed = self.seed_of(player)?;
        self.entrants[seed].is_disqualified = true;
        if self.schedule.is_some() {
            self.withdraw(now, seed);
            return Ok(());
        }
        let entrant = self.entrants.remove(seed);
        self.entrants.extend(entrant.level.is_none().then_some(entrant));
        let mut barred = (0..self.entrants.len()).filter(|&it| self.entrants[it].is_disqualified);
        if let Some(oldest) = barred.next().filter(|_| barred.count() >= MAX_ENTRANTS) {
            self.entrants.remove(oldest);
        }
        Ok(())
    }

    pub(super) fn withdraw(&mut self, now: Duration, seed: SeedIndex) {
        let called = self.call_of(seed);
        let forfeited: Vec<MatchIndex> =
            called.into_iter().chain(self.waiting_set_aside(seed)).collect();
        for &index in &forfeited {
            self.calls.extend(self.set_aside.remove_entry(&index));
            let winner = self.seeds(index).iter().position(|&other| other != seed);
            let reason = phrase!("name-is-out-of-tournament", name = self.entrants[seed].name);
            self.conclude(now, index, winner, Decision::Forfeit, Some(reason));
        }
        // There would be nothing to come back to.
        if forfeited.is_empty() || !self.is_knocked_out(seed) || self.entrants[seed].is_disqualified
        {
            self.change_schedule(|schedule| schedule.withdraw(seed));
        }
    }

    /// Returns the matches that stay lost, because a later one has begun.
    pub(super) fn reinstate(&mut self, now: Duration, seed: SeedIndex) -> Vec<MatchIndex> {
        self.entrants[seed].is_disqualified = false;
        let Some(mut schedule) = self.schedule.clone().filter(|it| it.has_withdrawn(seed)) else {
            return Vec::new();
        };
        self.entrants[seed].misses = 0;
        self.entrants[seed].has_dropped_out = false;
        // Nothing in an arena is played again after its end.
        let can_reopen = self.arena.is_none_or(|clock| !clock.is_over);
        let was_taken = |index| can_reopen && self.set_aside.contains_key(&index);
        let result = schedule.reinstate(seed, was_taken, |index| self.has_begun(index));
        for &index in &result.undone {
            let name = &self.entrants[seed].name;
            let reason = phrase!("name-is-back-in-tournament", name = name);
            self.undo(now, index, reason);
        }
        self.change_schedule(|old| *old = schedule);
        for index in result.undone {
            self.set_call_number(index, None);
        }
        for index in result.reopened {
            self.set_call_number(index, None);
            self.call_back(now, index);
        }
        result.kept
    }

    pub(super) fn move_to_seed(&mut self, player: PlayerId, seed: u32) -> Result<(), Refusal> {
        self.require_open(phrase!("seeds-are-fixed"))?;
        self.seed_of(player)?;
        OutOfRange::check("seed", seed, 1..=self.entrants.len() as u32)?;
        self.entrants = self.by_seed().into_iter().cloned().collect();
        let entrant = self.entrants.remove(self.seed_of(player)?);
        self.entrants.insert(seed as usize - 1, entrant);
        self.settings.seeding = Seeding::Manual;
        Ok(())
    }

    /// Until the start this is as they would be seeded, except that a random draw is still to come.
    pub(super) fn by_seed(&self) -> Vec<&Entrant> {
        let mut entrants: Vec<&Entrant> = self.entrants.iter().collect();
        if self.schedule.is_none() {
            let by_rating = self.settings.seeding == Seeding::Rating;
            let strength = |it: &Entrant| {
                let rating = it.rating.map(|rating| (!it.is_provisional, rating));
                (rating, it.level.map_or(u8::MAX, Level::number))
            };
            entrants
                .sort_by_key(|it| (it.is_disqualified, by_rating.then(|| Reverse(strength(it)))));
        }
        entrants
    }

    pub(crate) fn start(&mut self, date: i64, random: &mut impl Rng) -> Result<(), Refusal> {
        self.require_open(phrase!("it-cannot-be-started"))?;
        let mut entrants: Vec<Entrant> = self.by_seed().into_iter().cloned().collect();
        entrants.retain(|entrant| !entrant.is_disqualified);
        let field = Field { entrants: entrants.len(), late_places: Vec::new() };
        let schedule = Schedule::new(self.settings.format, field).ok_or_else(|| {
            let message = phrase!("tournament-needs-two-entrants-invite");
            Refusal::new(ErrorCode::NotAllowed, message)
        })?;
        self.barred
            .extend(self.entrants.iter().filter(|it| it.is_disqualified).map(|it| it.player));
        self.barred.drain(..self.barred.len().saturating_sub(MAX_ENTRANTS));
        if self.settings.seeding == Seeding::Random {
            entrants.shuffle(random);
        }
        self.entrants = entrants;
        self.playable = schedule.playable();
        self.schedule = Some(schedule);
        let is_arena = self.settings.format == Format::Arena;
        self.arena = is_arena.then(|| ArenaClock::new(date, self.settings.minutes));
        Ok(())
    }

    /// Returns whether anything changed.
    pub(crate) fn rename(&mut self, player: PlayerId, name: &str) -> bool {
        let entrants = self
            .entrants
            .iter_mut()
            .chain(&mut self.latecomers)
            .map(|it| (it.player, &mut it.name));
        let organisers = self.organisers.iter_mut().map(|it| (it.player, &mut it.name));
        let stale = entrants.chain(organisers).filter(|it| it.0 == player && it.1 != name);
        stale.map(|(_, old)| *old = name.into()).count() > 0
    }

    /// Unlike a rename, it reaches stopped series, and the title of one that they organise.
    pub(crate) fn forget(&mut self, player: PlayerId) -> bool {
        if let Some(organiser) = self.organisers.iter().find(|it| it.player == player) {
            for text in [&mut self.settings.name, &mut self.settings.description] {
                *text = erased::without_name(text, &organiser.name);
            }
        }
        let calls = self.calls.values_mut().chain(self.set_aside.values_mut());
        let in_series = calls.filter_map(|call| call.series.as_mut()).flat_map(|it| it.names_mut());
        for (_, name) in in_series.filter(|it| it.0 == player) {
            *name = erased::NAME.into();
        }
        self.rename(player, erased::NAME)
    }

    /// Ratings count only for the seeding. Returns whether anything changed.
    pub(crate) fn set_rating(&mut self, player: PlayerId, rating: Rating) -> bool {
        let entrant =
            self.entrants.iter_mut().find(|it| it.player == player && it.rating.is_some());
        let Some(entrant) = entrant.filter(|_| self.schedule.is_none()) else { return false };
        entrant.rating = Some(rating.value);
        entrant.is_provisional = rating.is_provisional;
        true
    }
}

fn removed() -> Refusal {
    Refusal::new(ErrorCode::Kicked, phrase!("organiser-has-removed-you-from-tournament"))
}

/// A to Z, then AA, and round again after ZZ.
fn letters(number: u32) -> String {
    let (letter, number) = (|index: u32| char::from(b'A' + index as u8), number % (26 * 27));
    (number / 26).checked_sub(1).into_iter().chain([number % 26]).map(letter).collect()
}
