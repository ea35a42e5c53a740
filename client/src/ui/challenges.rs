//! The strip that has an open challenge. The screen makes way for it, so it covers nothing.

use downstack_protocol::social::Challenge;
use downstack_protocol::{ToServer, t};

use super::{Text, header, primary, row};
use crate::app::Context;
use crate::draw::AMBER;
use crate::frame::Frame;
use crate::words;

const WIDTH: f32 = 760.0;

pub fn answer(challenge: &Challenge, accept: bool) -> ToServer {
    ToServer::AnswerChallenge { challenge: challenge.challenge, accept }
}

/// One at a time.
pub fn strip(cx: &Context, frame: &Frame) {
    let mut open = cx.open_challenges();
    let Some((challenge, seconds_left)) = open.next() else { return };
    let (is_ours, others) = (challenge.from == cx.frame_state.me, open.count());
    let (player, name) = match is_ours {
        true => (challenge.to, words::name(&challenge.to_name)),
        false => (challenge.from, words::name(&challenge.from_name)),
    };
    header(frame, "challenge", WIDTH, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        row(ui, Text::new(name).colour(AMBER).person(player), |ui| {
            if is_ours {
                if ui.button(t!("withdraw")).clicked() {
                    cx.send(ToServer::WithdrawChallenge { challenge: challenge.challenge });
                }
            } else if ui.button(t!("decline")).clicked() {
                cx.send(answer(challenge, false));
            } else if ui.add(primary(t!("accept"))).clicked() {
                cx.send(answer(challenge, true));
            }
        });
        let about = [
            Some(if is_ours { t!("has-your-challenge") } else { t!("challenges-you") }.into()),
            Some(words::room(&challenge.settings)),
            challenge.settings.private.then(|| t!("private").into()),
            Some(words::seconds(seconds_left.ceil())),
            (others > 0).then(|| t!("and-more-challenges", count = others)),
        ];
        ui.add(Text::note(words::dotted(about)).colour(AMBER));
    });
}
