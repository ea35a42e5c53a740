//! Wording that the game's screens and the server's pages share.

use downstack_engine::{Mode, RuleSet, TICKS_PER_SECOND, Tick};

use crate::tournament::{
    Entrant, EntrantStatus, NO_PLACE, TournamentInfo, TournamentListing, TournamentPhase,
    TournamentSettings,
};
use crate::{PlayerId, RoomListing, RoomSettings};

pub fn mode(mode: Mode) -> &'static str {
    match mode {
        Mode::Sprint20 => "20-line sprint",
        Mode::Sprint => "40-line sprint",
        Mode::Sprint100 => "100-line sprint",
        Mode::Dig => "10-row dig",
        Mode::Dig18 => "18-row dig",
        Mode::Dig100 => "100-row dig",
        Mode::Versus => "Versus",
        Mode::Marathon => "Marathon",
        Mode::ScoreAttack => "Score attack",
        Mode::Practice => "Practice",
    }
}

pub fn rule_set(rule_set: RuleSet) -> &'static str {
    match rule_set {
        RuleSet::Modern => "Modern",
        RuleSet::League => "League",
        RuleSet::Guideline => "Guideline",
        RuleSet::Classic => "Classic",
    }
}

pub fn room(settings: &RoomSettings) -> String {
    let changed = if settings.has_changed_rules() { " (changed)" } else { "" };
    let mut parts = vec![format!("{}{changed}", rule_set(settings.rules))];
    parts.extend((settings.mode != Mode::Versus).then(|| mode(settings.mode).into()));
    parts.extend((settings.teams > 0).then(|| format!("{} teams", settings.teams)));
    parts.extend((settings.first_to > 1).then(|| format!("first to {}", settings.first_to)));
    parts.extend(settings.has_password.then(|| "password".into()));
    parts.join(" · ")
}

/// A question mark stands for provisional.
pub fn rating(value: impl std::fmt::Display, is_provisional: bool) -> String {
    format!("{value}{}", if is_provisional { "?" } else { "" })
}

/// Of a rating, with its sign.
pub fn change(change: i32) -> String {
    format!("{change:+}").replace('-', "−")
}

/// The parts that there are, with dots between them.
pub fn dotted(parts: impl IntoIterator<Item = Option<String>>) -> String {
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

pub fn clock(ticks: Tick) -> String {
    let seconds = ticks / TICKS_PER_SECOND;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

pub fn exact_clock(ticks: Tick) -> String {
    format!(
        "{}.{:03}",
        clock(ticks),
        (ticks % TICKS_PER_SECOND * 1000 + TICKS_PER_SECOND / 2) / TICKS_PER_SECOND
    )
}

pub fn number(value: u64) -> String {
    if value < 1000 {
        value.to_string()
    } else {
        format!("{},{:03}", number(value / 1000), value % 1000)
    }
}

pub fn count(value: u64, noun: &str) -> String {
    format!("{} {noun}{}", number(value), if value == 1 { "" } else { "s" })
}

/// A leaderboard's or a personal best's value.
pub fn record(mode: Mode, value: i64) -> String {
    if mode.is_race() { exact_clock(value as Tick) } else { number(value.max(0) as u64) }
}

pub fn ordinal(place: u32) -> String {
    let ending = match (place % 10, place % 100) {
        (_, 11..=13) => "th",
        (1, _) => "st",
        (2, _) => "nd",
        (3, _) => "rd",
        _ => "th",
    };
    format!("{place}{ending}")
}

/// Bots and guests have long numbers, and the end is enough.
pub fn number_of(player: PlayerId) -> String {
    format!("#{}", player.0 % 1_000_000)
}

pub fn has_right_to_left(text: &str) -> bool {
    text.contains(|it| matches!(it, '\u{590}'..='\u{8FF}' | '\u{FB1D}'..='\u{FDFF}' | '\u{FE70}'..='\u{FEFC}' | '\u{10800}'..='\u{10FFF}' | '\u{1E800}'..='\u{1EFFF}'))
}

/// An entrant's.
pub fn place(place: u32) -> String {
    if place == NO_PLACE { "–".into() } else { ordinal(place) }
}

/// `shown` makes a name safe to put in a sentence.
pub fn who_is_seated(room: &RoomListing, shown: impl Fn(PlayerId, &str) -> String) -> String {
    let names: Vec<String> = room.people().map(|(player, name)| shown(player, name)).collect();
    match (&names[..], &room.wins[..], room.seated as usize) {
        ([one, other], [a, b], 2) if a + b > 0 => format!("{one} {a} – {b} {other}"),
        ([one, other], _, 2) => format!("{one} vs {other}"),
        ([], ..) => "Nobody is seated".into(),
        ([first, ..], _, seated @ 3..) => format!("{first} and {} more", seated - 1),
        (names, ..) => names.join(", "),
    }
}

pub fn tournament(settings: &TournamentSettings) -> String {
    let has_longer_finals =
        settings.finals_first_to > settings.first_to && settings.format.eliminates();
    dotted([
        Some(settings.format.title().into()),
        Some(room(&RoomSettings { first_to: 1, ..settings.room_settings() })),
        Some(format!("first to {}", settings.first_to)),
        has_longer_finals.then(|| format!("finals to {}", settings.finals_first_to)),
        settings.has_password.then(|| "password".into()),
    ])
}

pub fn tournament_listing(listing: &TournamentListing) -> String {
    let phase = match listing.phase {
        TournamentPhase::Open => "Open",
        TournamentPhase::Running => "Under way",
        TournamentPhase::Finished => "Finished",
    };
    let entrants = count(listing.entrant_count.into(), "entrant");
    dotted([Some(phase.into()), Some(entrants), Some(tournament(&listing.settings))])
}

/// A sentence. `shown` gives an entrant's name, safe to put in it.
pub fn tournament_state(info: &TournamentInfo, shown: impl Fn(&Entrant) -> String) -> String {
    let entered = info.entrants.iter().filter(|it| it.status != EntrantStatus::Disqualified);
    let progress = format!("{} of {} matches are over", info.matches_over, info.match_count);
    match (info.phase, &info.winners()[..]) {
        _ if info.cancelled => "Cancelled.".into(),
        (TournamentPhase::Open, _) => {
            format!("Open, with {} so far.", count(entered.count() as u64, "entrant"))
        }
        (TournamentPhase::Running, _) if info.paused => format!("Paused: {progress}."),
        (TournamentPhase::Running, _) => format!("Under way: {progress}."),
        (_, []) => "Finished, with no winner.".into(),
        (_, [champion]) => format!("Won by {}.", shown(champion)),
        (_, [others @ .., last]) if others.len() < 4 => {
            let others: Vec<String> = others.iter().map(|it| shown(it)).collect();
            format!("First place is shared by {} and {}.", others.join(", "), shown(last))
        }
        (_, winners) => format!("First place is shared by {} entrants.", winners.len()),
    }
}

/// Why an entrant stopped playing, unless it was by losing.
pub fn absence(status: EntrantStatus) -> Option<&'static str> {
    match status {
        EntrantStatus::Withdrawn => Some("dropped out"),
        EntrantStatus::Disqualified => Some("disqualified"),
        EntrantStatus::In | EntrantStatus::Out => None,
    }
}

pub const TIE_BREAKS: &str = "Ties go to whoever won more among those tied, then to the better difference in rounds, then again to their meetings. After that the place is shared. Matches against someone who left before playing half of theirs do not count.";
