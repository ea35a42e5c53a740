//! A tournament's start times, as a file for a calendar program.

use downstack_protocol::{ErrorCode, Refusal, phrase, words};
use ics::properties::{Description, DtEnd, DtStart, Summary, URL};
use ics::{ICalendar, escape_text};
use jiff::Timestamp;

use crate::tournament::Tournament;

/// Each is written out in UTC, since calendar programs disagree on rules with time zones.
const STARTS_LISTED: usize = 52;
/// Nobody knows how long a bracket will take.
const USUAL_MINUTES: u32 = 60;

/// `server` is its address for browsers, if that is known. `date` is today's.
pub fn file(tournament: &Tournament, server: Option<&str>, date: i64) -> Result<Vec<u8>, Refusal> {
    let settings = &tournament.settings;
    if settings.starts_at.is_none() {
        return Err(Refusal::new(ErrorCode::NotFound, phrase!("tournament-has-no-start-time")));
    }
    let code = tournament.event.map_or(tournament.code(), |event| event.code);
    let link = server.map(|it| format!("{}/?tournament={code}", it.trim_end_matches('/')));
    let about =
        [Some(settings.description.clone()), Some(words::tournament(settings)), link.clone()];
    let about: Vec<String> = about.into_iter().flatten().filter(|it| !it.is_empty()).collect();
    let minutes = if settings.minutes > 0 { settings.minutes } else { USUAL_MINUTES };

    let mut calendar = ICalendar::new("2.0", "-//Downstack//Tournaments//EN");
    for start in tournament.starts().take(STARTS_LISTED) {
        // By the day alone, so that importing it again after a change of time replaces the old entry.
        let day = tournament.event.map_or(0, |_| start / 86_400);
        let mut event = ics::Event::new(format!("{code}-{day}@downstack"), in_utc(date));
        if tournament.is_cancelled {
            event.push(ics::properties::Status::cancelled());
        }
        event.push(DtStart::new(in_utc(start)));
        event.push(DtEnd::new(in_utc(start + 60 * i64::from(minutes))));
        event.push(Summary::new(escape_text(&settings.name)));
        event.push(Description::new(escape_text(about.join("\n"))));
        if let Some(link) = &link {
            event.push(URL::new(link));
        }
        calendar.add_event(event);
    }
    Ok(calendar.to_string().into())
}

fn in_utc(time: i64) -> String {
    Timestamp::from_second(time).unwrap_or_default().strftime("%Y%m%dT%H%M%SZ").to_string()
}
