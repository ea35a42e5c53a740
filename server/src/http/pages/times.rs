//! Times on a page. They are written in the tournament's time zone, and the pages' one script puts
//! them in the reader's.

use std::sync::LazyLock;

use base64::prelude::{BASE64_STANDARD, Engine};
use downstack_protocol::tournament::{TournamentPhase, TournamentSettings};
use downstack_protocol::{t, words};
use maud::{Markup, html};
use sha2::{Digest, Sha256};

use crate::tournament::calendar;

pub const SCRIPT: &str = include_str!("times.js");

/// It lets no other script run.
pub static POLICY: LazyLock<String> = LazyLock::new(|| {
    let hash = BASE64_STANDARD.encode(Sha256::digest(SCRIPT));
    format!(
        "default-src 'none'; style-src 'unsafe-inline'; img-src data:; base-uri 'self'; script-src 'sha256-{hash}'"
    )
});

pub fn time(settings: &TournamentSettings, time: i64) -> Markup {
    html! {
        @if let Some(local) = calendar::local_time(settings, time) {
            @let date = words::date(local.year(), local.month(), local.day());
            @let clock = local.strftime("%H:%M %Z").to_string();
            time datetime=(local.timestamp()) {
                (words::date_and_time(local.weekday().to_monday_one_offset(), &date, &clock))
            }
        }
    }
}

/// Of one that is still to start.
pub fn start(settings: &TournamentSettings, phase: TournamentPhase) -> Markup {
    html! {
        @if let Some(start) = settings.starts_at.filter(|_| phase == TournamentPhase::Open) {
            (super::filled(&t!("starts-at-time", time = super::GAP), time(settings, start)))
        }
    }
}
