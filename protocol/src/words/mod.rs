//! Wording that the game's screens and the server's pages share.

mod formats;
pub mod privacy;
pub mod progress;
pub mod review;

pub use formats::*;

use downstack_engine::{BadPosition, Mode, OutOfRange, RuleSet, TICKS_PER_SECOND, Tick};

use crate::tournament::{
    Entrant, EntrantStatus, Format, NO_PLACE, Repeat, TournamentInfo, TournamentListing,
    TournamentPhase, TournamentSettings,
};
use crate::{Phrase, PlayerId, RoomListing, RoomSettings, phrase, t};

pub fn mode(mode: Mode) -> &'static str {
    match mode {
        Mode::Sprint20 => t!("sprint-20"),
        Mode::Sprint => t!("sprint-40"),
        Mode::Sprint100 => t!("sprint-100"),
        Mode::Dig => t!("dig-10"),
        Mode::Dig18 => t!("dig-18"),
        Mode::Dig100 => t!("dig-100"),
        Mode::Versus => t!("versus"),
        Mode::Marathon => t!("marathon"),
        Mode::ScoreAttack => t!("score-attack"),
        Mode::Practice => t!("practice"),
    }
}

pub fn rule_set(rule_set: RuleSet) -> &'static str {
    match rule_set {
        RuleSet::Modern => t!("modern"),
        RuleSet::League => t!("league"),
        RuleSet::Guideline => t!("guideline"),
        RuleSet::Classic => t!("classic"),
    }
}

pub fn room(settings: &RoomSettings) -> String {
    let rules = rule_set(settings.rules);
    let mut parts = vec![if settings.has_changed_rules() {
        t!("rules-changed", rules = rules)
    } else {
        rules.into()
    }];
    parts.extend((settings.mode != Mode::Versus).then(|| mode(settings.mode).into()));
    parts.extend((settings.teams > 0).then(|| t!("team-count", teams = settings.teams)));
    parts.extend((settings.first_to > 1).then(|| t!("first-to", first_to = settings.first_to)));
    parts.extend(settings.has_password.then(|| t!("password-lower").into()));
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
        "{}{}{:03}",
        clock(ticks),
        t!("decimal-separator"),
        (ticks % TICKS_PER_SECOND * 1000 + TICKS_PER_SECOND / 2) / TICKS_PER_SECOND
    )
}

/// A leaderboard's or a personal best's value.
pub fn record(mode: Mode, value: i64) -> String {
    if mode.is_race() { exact_clock(value as Tick) } else { number(value.max(0) as u64) }
}

pub fn ordinal(place: u32) -> String {
    t!("ordinal", place = place)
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
        ([one, other], _, 2) => t!("one-vs-other", one = one, other = other),
        ([], ..) => t!("nobody-is-seated").into(),
        ([first, ..], _, seated @ 3..) => {
            t!("first-and-seated-more", first = first, seated = seated - 1)
        }
        (names, ..) => list(names),
    }
}

pub fn tournament(settings: &TournamentSettings) -> String {
    let has_longer_finals =
        settings.finals_first_to > settings.first_to && settings.format.eliminates();
    dotted([
        Some(settings.format.title().into()),
        match settings.repeats {
            Repeat::Never => None,
            Repeat::Daily => Some(t!("every-day").into()),
            Repeat::Weekly => Some(t!("every-week").into()),
        },
        (settings.minutes > 0).then(|| t!("minute-count", count = settings.minutes)),
        Some(room(&RoomSettings { first_to: 1, ..settings.room_settings() })),
        Some(t!("first-to", first_to = settings.first_to)),
        has_longer_finals.then(|| t!("finals-to", rounds = settings.finals_first_to)),
        settings.has_password.then(|| t!("password-lower").into()),
    ])
}

pub fn tournament_listing(listing: &TournamentListing) -> String {
    let phase = match listing.phase {
        TournamentPhase::Open => t!("open-to-entrants"),
        TournamentPhase::Running => t!("under-way"),
        TournamentPhase::Finished => t!("finished"),
    };
    let entrants = t!("entrant-count", count = listing.entrant_count);
    dotted([Some(phase.into()), Some(entrants), Some(tournament(&listing.settings))])
}

/// A sentence. `shown` gives an entrant's name, safe to put in it.
pub fn tournament_state(info: &TournamentInfo, shown: impl Fn(&Entrant) -> String) -> String {
    let entered = info.entrants.iter().filter(|it| it.status != EntrantStatus::Disqualified);
    let progress = if info.is_arena() {
        t!("matches-so-far", count = info.matches_over)
    } else {
        t!(
            "matches-over-of-match-count",
            matches_over = info.matches_over,
            match_count = info.match_count
        )
    };
    match (info.phase, &info.winners()[..]) {
        _ if info.cancelled && info.next_edition.is_some() => t!("called-off-too-few-came").into(),
        _ if info.cancelled => t!("cancelled-sentence").into(),
        (TournamentPhase::Open, _) => {
            t!("open-with-entrants-so-far", entrants = t!("entrant-count", count = entered.count()))
        }
        (TournamentPhase::Running, _) if info.paused => t!("paused-progress", progress = progress),
        (TournamentPhase::Running, _) => t!("under-way-progress", progress = progress),
        (_, []) => t!("finished-with-no-winner").into(),
        (_, [champion]) => t!("won-by-name", name = shown(champion)),
        (_, [others @ .., last]) if others.len() < 4 => {
            let others: Vec<String> = others.iter().map(|it| shown(it)).collect();
            t!("first-place-is-shared-by-others", others = list(&others), name = shown(last))
        }
        (_, winners) => t!("first-place-is-shared", winners = winners.len()),
    }
}

/// Why an entrant stopped playing, unless it was by losing.
pub fn absence(status: EntrantStatus) -> Option<&'static str> {
    match status {
        EntrantStatus::Resting => Some(t!("resting")),
        EntrantStatus::Withdrawn => Some(t!("dropped-out")),
        EntrantStatus::Disqualified => Some(t!("disqualified")),
        EntrantStatus::In | EntrantStatus::Out => None,
    }
}

/// `None` where the bracket shows it.
pub fn how_it_is_ranked(format: Format) -> Option<&'static str> {
    match format {
        Format::SingleElimination | Format::DoubleElimination => None,
        Format::RoundRobin => Some(t!("ties-go-to-whoever-won")),
        Format::Arena => Some(t!("arena-scoring")),
    }
}

pub fn out_of_range(OutOfRange { name, value, range }: &OutOfRange) -> Phrase {
    phrase!("out-of-range", name = name, least = range.start(), most = range.end(), value = value)
}

pub fn bad_position(fault: &BadPosition) -> Phrase {
    match fault {
        BadPosition::TooTall { rows, most } => {
            phrase!("stack-has-rows", rows = rows, most = most)
        }
        BadPosition::Width { row, cells } => {
            phrase!("row-from-bottom-has-cells", row = row, cells = cells)
        }
        BadPosition::Cell { row, found } => {
            phrase!("row-from-bottom-has-found", row = row, found = format!("{found:?}"))
        }
        BadPosition::FullRow { row } => {
            phrase!("row-from-bottom-is-full", row = row)
        }
        BadPosition::NotAPiece(letter) => {
            phrase!("letter-is-not-piece-pieces", letter = format!("{letter:?}"))
        }
        BadPosition::OutOfRange(error) => out_of_range(error),
        BadPosition::NoHold => phrase!("piece-is-in-hold"),
        BadPosition::SpawnBlocked => phrase!("stack-is-in-way"),
        BadPosition::Count { seats, positions } => {
            phrase!("each-seat-needs-one-position", seats = seats, positions = positions)
        }
    }
}
