//! How things are said on screen.

mod brackets;
pub mod learning;
pub mod people;
pub mod practice;
pub mod review;

pub use brackets::{
    arena_time_left, entrant, match_state, own_state, page_of, pairing, side, time_left,
    tournament_state,
};
use downstack_engine::bot::Level;
use downstack_engine::{Goal, Lock, Mode, RuleSet, Rules, SPLITS, Spin, TICKS_PER_SECOND, Tick};
pub use downstack_protocol::words::*;
use downstack_protocol::{
    BoardView, Elsewhere, LanguageName, PlayerId, RoomSettings, SeriesInfo, Unrated, has_namesake,
    t,
};

use crate::ladder::{Ladder, Rung};

pub fn about_rule_set(rule_set: RuleSet) -> &'static str {
    match rule_set {
        RuleSet::League => t!("modern-where-any-piece-can"),
        RuleSet::Guideline => t!("hold-and-t-spins"),
        RuleSet::Classic => t!("one-preview-no-hold"),
        RuleSet::Modern => t!("hold-five-previews-t-spins"),
    }
}

pub fn rated(series: &SeriesInfo) -> &'static str {
    match series.unrated {
        None => t!("rated"),
        Some(Unrated::NotADuel) => t!("unrated-only-duels-are-rated"),
        Some(Unrated::Race) => t!("unrated-it-is-race"),
        Some(Unrated::Bot) => t!("unrated-bot-is-playing"),
        Some(Unrated::Guest) => t!("unrated-guest-is-playing"),
        Some(Unrated::ChangedRules) => t!("unrated-rules-are-changed"),
        Some(Unrated::Handicap) => t!("unrated-there-is-handicap"),
        Some(Unrated::NotReady) => t!("unrated-someone-was-not-ready"),
        Some(Unrated::Position) => t!("unrated-it-began-from-set"),
        Some(Unrated::NoRoundCounted) => t!("unrated-no-round-counted"),
        Some(Unrated::Unfinished) => t!("unrated-it-was-cut-short"),
        Some(_) => t!("unrated-label"),
    }
}

/// It is in no catalogue, since it must be in English.
pub fn no_font_for(language: &LanguageName) -> String {
    format!(
        "This computer has no font for {}. Install one, such as Noto Sans CJK.",
        language.english
    )
}

pub fn handicap(attack_percent: u32) -> String {
    t!("handicap", percent = attack_percent)
}

pub fn who_updates(server: &str) -> String {
    t!("server-has-older-downstack-than", server = server)
}

pub fn elsewhere(elsewhere: Elsewhere, hides_code: bool) -> String {
    match elsewhere.room.filter(|_| !hides_code) {
        Some(code) if elsewhere.away => t!("your-seat-in-room-code", code = code),
        Some(code) => t!("you-have-seat-in-room", code = code),
        None => t!("you-are-playing-in-another").into(),
    }
}

pub fn spectator_delay(settings: &RoomSettings) -> Option<String> {
    let seconds = settings.spectator_delay_s;
    (seconds > 0).then(|| t!("seconds-s-spectator-delay", seconds = seconds))
}

pub fn team(team: u8) -> String {
    t!("team-letter", letter = char::from(b'A' + team % 26))
}

/// The player's number, if someone else among `everyone` has a name that looks the same.
pub fn number_if_shared<'a>(
    player: PlayerId,
    name: &str,
    everyone: impl Iterator<Item = (PlayerId, &'a str)>,
) -> Option<String> {
    has_namesake(player, name, everyone).then(|| number_of(player))
}

/// For use in a sentence, with the player's number if they are among `namesakes`.
pub fn distinct_name(player: PlayerId, name: &str, namesakes: &[PlayerId]) -> String {
    numbered(name, namesakes.contains(&player).then(|| number_of(player)))
}

/// For use in a sentence. A right-to-left name would draw the figures after it into its own
/// direction, so a left-to-right mark follows it.
pub fn name(name: &str) -> String {
    if has_right_to_left(name) { format!("{name}\u{200E}") } else { name.into() }
}

/// Where a name alone must not be trusted, even if nobody in sight shares it.
pub fn with_number(player: PlayerId, name: &str) -> String {
    numbered(name, Some(number_of(player)))
}

/// The number comes first, where cutting a long name short cannot take it away.
pub fn numbered(name: &str, number: Option<String>) -> String {
    let name = self::name(name);
    number.map_or(name.clone(), |number| format!("{number} {name}"))
}

pub fn seconds(seconds: f64) -> String {
    clock(seconds as Tick * TICKS_PER_SECOND)
}

pub fn pieces_per_second(placed: u32, ticks: Tick) -> String {
    fixed(per_second(placed, ticks).into(), 2)
}

pub fn attack_per_minute(attack: u32, ticks: Tick) -> String {
    fixed((60.0 * per_second(attack, ticks)).into(), 1)
}

/// Attack and garbage cleared, in 100 seconds.
pub fn versus_score(board: &BoardView, ticks: Tick) -> String {
    fixed((100.0 * per_second(board.attack.saturating_add(board.dug), ticks)).into(), 1)
}

pub fn per_piece(count: u32, placed: u32) -> String {
    fixed(f64::from(count) / f64::from(placed.max(1)), 2)
}

/// A dash until a key has been counted.
pub fn keys_per_piece(board: &BoardView) -> String {
    if board.keys == 0 { "–".into() } else { per_piece(board.keys, board.placed) }
}

pub fn faults(board: &BoardView) -> String {
    if board.keys == 0 { "–".into() } else { board.faults.to_string() }
}

/// The lines at which a split is taken.
pub fn split_lines(index: usize, goal: u32) -> u64 {
    (u64::from(goal) * (index as u64 + 1)).div_ceil(SPLITS as u64)
}

/// In seconds, with a minus for being ahead.
pub fn gap(ticks: Tick, best: Tick) -> String {
    let seconds = (f64::from(ticks) - f64::from(best)) / f64::from(TICKS_PER_SECOND);
    decimal(&format!("{seconds:+.2}")).replace('-', "−")
}

fn per_second(count: u32, ticks: Tick) -> f32 {
    count as f32 * TICKS_PER_SECOND as f32 / ticks.max(TICKS_PER_SECOND) as f32
}

pub fn ago(seconds: i64) -> String {
    match seconds.max(0) as u64 {
        0..60 => t!("just-now").into(),
        seconds @ 60..3600 => t!("minutes-ago", count = seconds / 60),
        seconds @ 3600..86_400 => t!("hours-ago", count = seconds / 3600),
        seconds => t!("days-ago", count = seconds / 86_400),
    }
}

/// For a time of which only the day is known, from the seconds since that day began. Its midnight
/// is not the reader's, so "today" and "yesterday" could be wrong.
pub fn days_ago(seconds: i64) -> String {
    match seconds / 86_400 {
        ..=0 => t!("within-last-day").into(),
        1 => t!("within-last-2-days").into(),
        days => t!("about-days-ago", count = days),
    }
}

/// What to announce for a lock, a word to a line.
pub fn spin(lock: &Lock) -> Vec<String> {
    let piece = lock.kind.letter();
    let mini = (lock.spin == Spin::Mini).then(|| t!("mini").into());
    mini.into_iter()
        .chain((lock.spin != Spin::None).then(|| t!("piece-spin", piece = piece)))
        .collect()
}

pub fn clear(lock: &Lock) -> Option<&'static str> {
    Some(match lock.cleared.count_ones() {
        0 => return None,
        1 => t!("single"),
        2 => t!("double"),
        3 => t!("triple"),
        _ => t!("quad"),
    })
}

pub fn level(level: Level) -> String {
    let number = level.number();
    t!("level-number", number = number)
}

pub fn ladder(ladder: &Ladder, rules: RuleSet) -> String {
    let beaten = Rung::all(rules).filter(|&rung| ladder.has_beaten(rung)).count();
    t!("bots-beaten", beaten = beaten)
}

/// What a round is played for.
pub fn goal(mode: Mode, rules: &Rules) -> String {
    match rules.goal {
        _ if mode == Mode::Versus => t!("clear-lines-to-send-garbage").into(),
        Goal::Lines(lines) if mode.is_race() => t!("clear-lines-as-fast", lines = lines),
        Goal::Lines(lines) => t!("score-all-you-can-in-lines", lines = lines),
        Goal::Ticks(_) => t!("score-all-you-can").into(),
        Goal::Dig(rows) => {
            let rows = rows + rules.buried_rows;
            t!("race-through-rows", rows = rows)
        }
        Goal::Survive => t!("last-as-long-as-you").into(),
        Goal::Endless => t!("with-undo-hints-garbage").into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn figures_read_as_people_write_them() {
        assert_eq!(
            [exact_clock(3661), number(1_002_003), ordinal(112), ordinal(22)],
            ["1:01.017", "1,002,003", "112th", "22nd"]
        );
    }

    #[test]
    fn a_time_that_is_known_only_to_the_day_is_given_no_hours() {
        assert_eq!(
            [7200, 86_460, 5 * 86_400].map(days_ago),
            ["within the last day", "within the last 2 days", "about 5 days ago"]
        );
    }

    #[test]
    fn only_shared_names_get_a_number() {
        let everyone =
            [(7, "Ana"), (8, "Bo"), (8, "Bo"), (9, "ana")].map(|(id, name)| (PlayerId(id), name));
        let named =
            |id, name| numbered(name, number_if_shared(PlayerId(id), name, everyone.into_iter()));
        assert_eq!([named(7, "Ana"), named(8, "Bo")], ["#7 Ana", "Bo"]);
    }

    #[test]
    fn a_right_to_left_name_keeps_to_itself() {
        assert_eq!(["محمد", "Zoë"].map(name), ["محمد\u{200E}", "Zoë"]);
    }

    #[test]
    fn the_versus_score_counts_attack_and_garbage_cleared() {
        let board = BoardView { attack: 30, dug: 15, ..BoardView::default() };
        assert_eq!(versus_score(&board, 60 * TICKS_PER_SECOND), "75.0");
    }
}
