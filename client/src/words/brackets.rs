//! A tournament's entrants and matches, in words.

use std::time::Duration;

use downstack_protocol::t;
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
        [0, 0] => t!("one-vs-other", one = one, other = other),
        [left, right] => {
            t!("one-vs-other-left-right", one = one, other = other, left = left, right = right)
        }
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
        (MatchState::Over, Some(winner)) => {
            t!("won-by-name-remark", name = entrant(info, winner), remark = remark)
        }
        (MatchState::Over, None) => t!("nobody-won-remark", remark = remark),
        _ if info.cancelled => t!("not-played").into(),
        (MatchState::Playing, _) => t!("being-played").into(),
        _ if info.paused && left.is_none() => t!("waiting-for-pause-to-end").into(),
        (MatchState::Called, _) => {
            t!(
                "waiting-left-for-unready",
                left = left.unwrap_or_default(),
                unready = unready.join(t!("and"))
            )
        }
        _ => left.map_or(t!("not-due-yet").into(), |left| t!("due-in-left", left = left)),
    }
}

/// What an entrant most needs to know.
pub fn own_state(info: &TournamentInfo, me: &Entrant, server_time: Duration) -> String {
    match (me.status, info.phase) {
        _ if info.cancelled => t!("tournament-was-cancelled").into(),
        (EntrantStatus::Disqualified, _) => t!("organiser-has-removed-you-from").into(),
        (_, TournamentPhase::Open) if info.settings.starts_at.is_some() => {
            t!("you-are-in-be-here").into()
        }
        (_, TournamentPhase::Open) => t!("you-are-in-keep-game").into(),
        (_, TournamentPhase::Finished) if me.place == NO_PLACE => tournament_state(info),
        (_, TournamentPhase::Finished) if me.place == 1 => match info.champion() {
            Some(_) => t!("you-won-tournament").into(),
            None => t!("you-share-first-place").into(),
        },
        (EntrantStatus::Out, _) | (_, TournamentPhase::Finished) => {
            t!("you-finished-place", place = ordinal(me.place))
        }
        (EntrantStatus::Withdrawn, _) => t!("you-have-dropped-out").into(),
        _ if info.is_arena() && info.next_match_of(me.player).is_none() => {
            let standing = t!(
                "your-points-and-place",
                points = me.points,
                place = me.place,
                ordinal = ordinal(me.place)
            );
            match me.status {
                EntrantStatus::Resting => t!("you-are-resting", standing = standing),
                _ if info.paused => t!("arena-is-paused", standing = standing),
                _ => t!("finding-next-opponent", standing = standing),
            }
        }
        _ => next_match(info, me, server_time),
    }
}

fn next_match(info: &TournamentInfo, me: &Entrant, server_time: Duration) -> String {
    let Some(it) = info.next_match_of(me.player) else {
        return t!("you-have-played-all").into();
    };
    let other = &it.sides[usize::from(it.side_of(me.player) == Some(0))];
    let feeder = other.winner_of.or(other.loser_of).and_then(|id| info.match_numbered(id));
    let opponent = match feeder.filter(|_| other.player.is_none()) {
        Some(feeder) => {
            let is_known = feeder.sides.iter().all(|side| side.player.is_some());
            let game =
                if is_known { pairing(info, feeder) } else { t!("match-id-lower", id = feeder.id) };
            if other.winner_of.is_some() {
                t!("winner-of-game", game = game)
            } else {
                t!("loser-of-game", game = game)
            }
        }
        None => side(info, other),
    };
    match time_left(it, server_time) {
        _ if info.paused => t!("tournament-is-paused-next-you", opponent = opponent),
        _ if it.state == MatchState::Playing => t!("you-are-playing-opponent", opponent = opponent),
        Some(left) if it.room.is_some() => {
            t!("your-match-against-opponent", opponent = opponent, left = left)
        }
        Some(left) => t!("next-you-play-opponent-in-left", opponent = opponent, left = left),
        None => t!("next-you-play-opponent", opponent = opponent),
    }
}

/// `None` for anything but a running arena.
pub fn arena_time_left(info: &TournamentInfo, date: i64) -> Option<String> {
    let end = info.ends_at.filter(|_| info.phase == TournamentPhase::Running)?;
    Some(t!("arena-time-left", left = seconds(end.saturating_sub(date).clamp(0, 86_400) as f64)))
}

/// The path of its results page.
pub fn page_of(code: TournamentCode) -> String {
    format!("tournaments/{code}")
}
