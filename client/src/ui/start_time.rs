//! When a tournament starts: saying it in the reader's time zone, and choosing it.

use downstack_protocol::t;
use downstack_protocol::tournament::{Repeat, TournamentPhase, TournamentSettings};
use egui::Ui;

use crate::app::Context;
use crate::ui::Number;
use crate::{ui, words};

const DAY: i64 = 86_400;
const FURTHEST_DAYS: u32 = 365;

/// `None` unless it is still to start by itself.
pub fn sentence(
    cx: &Context,
    settings: &TournamentSettings,
    phase: TournamentPhase,
) -> Option<String> {
    let start = settings.starts_at.filter(|_| phase == TournamentPhase::Open)?;
    let time = cx.platform.local_time(start).text;
    let left = match start.saturating_sub(cx.date) {
        ..=0 => return Some(t!("was-due-at-time", time = time)),
        left @ ..3600 => words::seconds(left as f64),
        left @ ..172_800 => t!("hour-count", count = (left + 1800) / 3600),
        left => t!("day-count", count = left.saturating_add(DAY / 2) / DAY),
    };
    Some(t!("starts-at-time-in-left", time = time, left = left))
}

/// The start time and how it repeats. Either is meant in this device's time zone.
pub fn choose(ui: &mut Ui, cx: &Context, settings: &mut TournamentSettings) {
    let before = (settings.starts_at, settings.repeats);
    let mut is_set = settings.starts_at.is_some();
    if ui.checkbox(&mut is_set, t!("start-by-itself")).changed() {
        let local = cx.date + cx.platform.local_time(cx.date).offset;
        settings.starts_at = is_set.then(|| from_local(cx, local - local % 3600 + 3600));
        settings.repeats = Repeat::Never;
    }
    if let Some(start) = &mut settings.starts_at {
        day_and_time(ui, cx, start);
        let repeats = [
            (Repeat::Never, t!("once")),
            (Repeat::Daily, t!("daily-label")),
            (Repeat::Weekly, t!("weekly-label")),
        ];
        ui::choice(ui, &mut settings.repeats, repeats);
    }
    if before != (settings.starts_at, settings.repeats) {
        settings.time_zone = cx.platform.local_time(cx.date).zone;
    }
    ui::note(ui, sentence(cx, settings, TournamentPhase::Open).unwrap_or_default());
    if settings.repeats != Repeat::Never {
        let zone = if settings.time_zone.is_empty() { "UTC" } else { &settings.time_zone };
        ui::note(ui, t!("repeats-at-local-time", zone = zone));
    }
}

fn day_and_time(ui: &mut Ui, cx: &Context, start: &mut i64) {
    let [today, local] =
        [cx.date, *start].map(|it| it.saturating_add(cx.platform.local_time(it).offset));
    let mut days = (local / DAY - today / DAY).clamp(0, FURTHEST_DAYS.into()) as u32;
    let (mut hour, mut minute) = ((local % DAY / 3600) as u32, (local % 3600 / 60) as u32);
    if Number::new(t!("days-from-today"), 0..=FURTHEST_DAYS)
        .logarithmic(true)
        .show(ui, cx, &mut days)
        | Number::new(t!("hour-label"), 0..=23).show(ui, cx, &mut hour)
        | Number::new(t!("minute-label"), 0..=59).show(ui, cx, &mut minute)
    {
        *start = from_local(
            cx,
            (today / DAY + i64::from(days)) * DAY + i64::from(3600 * hour + 60 * minute),
        );
    }
}

/// Twice, since the clocks may change between the first guess and the true time.
fn from_local(cx: &Context, local: i64) -> i64 {
    let offset = |time| cx.platform.local_time(time).offset;
    local - offset(local - offset(local))
}
