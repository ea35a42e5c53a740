//! A tournament's entrants and matches, in words.

use std::time::Duration;

use downstack_protocol::tournament::{
    Entrant, EntrantStatus, MatchInfo, MatchSide, MatchState, NO_PLACE, TournamentCode,
    TournamentInfo, TournamentPhase,
};

use super::{distinct_name, ordinal, seconds};

pub fn entrant(info: &TournamentInfo, it: &Entrant) -> String {
    distinct_name(it.player, &it.name, &info.namesakes)
}

pub fn tournament_state(info: &TournamentInfo) -> String {
    downstack_protocol::words::tournament_state(info, |it| entrant(info, it))
}

pub fn side(info: &TournamentInfo, side: &MatchSide) -> String {
    let known = side.player.and_then(|player| info.entrant(player));
    known.map_or_else(|| info.side_name(side), |it| entrant(info, it))
}

pub fn pairing(info: &TournamentInfo, it: &MatchInfo) -> String {
    let [one, other] = it.sides.each_ref().map(|it| side(info, it));
    match it.sides.map(|side| side.wins) {
        [0, 0] => format!("{one} vs {other}"),
        [left, right] => format!("{one} vs {other} ({left}–{right})"),
    }
}

/// Of its break, or to get ready in.
pub fn time_left(it: &MatchInfo, server_time: Duration) -> Option<String> {
    let left = Duration::from_micros(it.until_us?).saturating_sub(server_time);
    Some(seconds(left.as_secs_f64().ceil())).filter(|_| !left.is_zero() || it.room.is_some())
}

pub fn match_state(info: &TournamentInfo, it: &MatchInfo, server_time: Duration) -> String {
    let left = time_left(it, server_time);
    let remark = it.remark().map(|remark| format!(" ({remark})")).unwrap_or_default();
    let unready: Vec<String> =
        it.sides.iter().filter(|it| !it.ready).map(|it| side(info, it)).collect();
    match (it.state, it.winner.and_then(|winner| info.entrant(winner))) {
        (MatchState::Over, Some(winner)) => format!("Won by {}{remark}", entrant(info, winner)),
        (MatchState::Over, None) => format!("Nobody won{remark}"),
        _ if info.cancelled => "Not played".into(),
        (MatchState::Playing, _) => "Being played".into(),
        _ if info.paused && left.is_none() => "Waiting for the pause to end".into(),
        (MatchState::Called, _) => {
            format!("Waiting {} for {}", left.unwrap_or_default(), unready.join(" and "))
        }
        _ => left.map_or("Not due yet".into(), |left| format!("Due in {left}")),
    }
}

/// What an entrant most needs to know.
pub fn own_state(info: &TournamentInfo, me: &Entrant, server_time: Duration) -> String {
    match (me.status, info.phase) {
        _ if info.cancelled => "The tournament was cancelled.".into(),
        (EntrantStatus::Disqualified, _) => {
            "An organiser has removed you from the tournament.".into()
        }
        (_, TournamentPhase::Open) => {
            "You are in. Keep the game open, and it takes you to your first match.".into()
        }
        (_, TournamentPhase::Finished) if me.place == NO_PLACE => tournament_state(info),
        (_, TournamentPhase::Finished) if me.place == 1 => match info.champion() {
            Some(_) => "You won the tournament!".into(),
            None => "You share first place!".into(),
        },
        (EntrantStatus::Out, _) | (_, TournamentPhase::Finished) => {
            format!("You finished {}.", ordinal(me.place))
        }
        (EntrantStatus::Withdrawn, _) => {
            "You have dropped out, or missed two matches in a row.".into()
        }
        _ => next_match(info, me, server_time),
    }
}

fn next_match(info: &TournamentInfo, me: &Entrant, server_time: Duration) -> String {
    let Some(it) = info.next_match_of(me.player) else {
        return "You have played all your matches.".into();
    };
    let other = &it.sides[usize::from(it.side_of(me.player) == Some(0))];
    let feeder = other.winner_of.or(other.loser_of).and_then(|id| info.match_numbered(id));
    let opponent = match feeder.filter(|_| other.player.is_none()) {
        Some(feeder) => {
            let which = if other.winner_of.is_some() { "winner" } else { "loser" };
            let is_known = feeder.sides.iter().all(|side| side.player.is_some());
            let which_match =
                if is_known { pairing(info, feeder) } else { format!("match {}", feeder.id) };
            format!("the {which} of {which_match}")
        }
        None => side(info, other),
    };
    match time_left(it, server_time) {
        _ if info.paused => format!("The tournament is paused. Next you play {opponent}."),
        _ if it.state == MatchState::Playing => format!("You are playing {opponent}."),
        Some(left) if it.room.is_some() => {
            format!("Your match against {opponent} is due. Get ready within {left}.")
        }
        Some(left) => format!("Next you play {opponent}, in {left}."),
        None => format!("Next you play {opponent}."),
    }
}

/// The path of its results page.
pub fn page_of(code: TournamentCode) -> String {
    format!("tournaments/{code}")
}
