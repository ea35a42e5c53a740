//! Other players, in words.

use downstack_protocol::moderation::ReportReason;
use downstack_protocol::social::{HeadToHead, PlayerCard, PlayerStatus};
use downstack_protocol::{Phase, t};

use super::{change, dotted, name, room, who_is_seated};

/// Whether they are on, and what they are playing.
pub fn status(card: &PlayerCard) -> String {
    let listing = card.room.as_deref();
    let doing = match card.status {
        PlayerStatus::Offline => t!("status-offline"),
        PlayerStatus::Online => t!("status-online"),
        PlayerStatus::Watching => t!("watching"),
        PlayerStatus::Waiting => t!("status-queuing"),
        PlayerStatus::Seated if listing.is_some_and(|it| it.phase == Phase::Waiting) => {
            t!("status-in-room")
        }
        PlayerStatus::Seated => t!("status-playing"),
    };
    dotted([
        Some(doing.into()),
        listing.filter(|it| it.seated > 1).map(|it| who_is_seated(it, |_, it| name(it))),
        listing.map(|it| room(&it.settings)),
    ])
}

pub fn record(duels: &HeadToHead) -> String {
    match duels.wins {
        [0, 0] => t!("first-meeting").into(),
        [left, right] => t!("head-to-head-score", left = left, right = right),
    }
}

/// What a win and a loss would do to one side's rating.
pub fn stakes(duels: &HeadToHead, side: usize) -> String {
    format!("{} / {}", change(duels.if_won[side]), change(duels.if_lost[side]))
}

pub fn reason(reason: ReportReason) -> &'static str {
    match reason {
        ReportReason::Chat => t!("reason-chat"),
        ReportReason::Name => t!("reason-name"),
        ReportReason::Cheating => t!("reason-cheating"),
        ReportReason::Other => t!("reason-other"),
    }
}
