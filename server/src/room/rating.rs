//! Which series are rated, and showing the ratings that come of them.

use downstack_protocol::{PlayerId, RoomSettings, Unrated};

use super::Room;
use super::events::Context;
use super::members::Member;
use super::starting::Opening;
use crate::sessions::Rating;

/// Asked once, when a series starts.
pub fn why_unrated(
    settings: &RoomSettings,
    players: &[&Member],
    opening: &Opening,
) -> Option<Unrated> {
    let anyone = |holds: fn(&Member) -> bool| players.iter().any(|member| holds(member));
    if players.len() > 1 && settings.mode.is_race() {
        Some(Unrated::Race)
    } else if players.len() != 2 {
        Some(Unrated::NotADuel)
    } else if matches!(opening, Opening::Positions(_)) {
        Some(Unrated::Position)
    } else if anyone(|member| member.person.bot) {
        Some(Unrated::Bot)
    } else if anyone(|member| member.person.rating.is_none()) {
        Some(Unrated::Guest)
    } else if settings.has_changed_rules() {
        Some(Unrated::ChangedRules)
    } else if anyone(|member| member.seating.is_some_and(|it| it.attack_percent != 100)) {
        Some(Unrated::Handicap)
    } else if anyone(|member| !member.is_ready()) {
        Some(Unrated::NotReady)
    } else {
        None
    }
}

impl Room {
    pub fn set_rating(&mut self, context: &mut Context, player: PlayerId, rating: Rating) {
        let mut before = None;
        for member in self.roster.iter_mut().filter(|member| member.person.id == player) {
            before = member.person.set_rating(rating).or(before);
        }
        if let Some(before) = before {
            self.broadcast.hold_back_rating(context.now, player, before);
            self.announce(context, None);
        }
    }
}
