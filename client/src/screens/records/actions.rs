//! On someone else's page: what they are doing, our record with them, and what can be done.

use downstack_protocol::social::{HeadToHead, PlayerCard, PlayerStatus};
use downstack_protocol::{PlayerId, ToServer, Watcher, t};
use egui::Ui;

use crate::app::{Command, Context, Query, Question};
use crate::draw::{DIM, TEAL};
use crate::navigation::Route;
use crate::online::look_up;
use crate::stream::{Stream, Subject};
use crate::ui::{self, Text};
use crate::words;

const REFRESH_SECONDS: f64 = 3.0;

#[derive(Default)]
pub struct Actions {
    card: Query<PlayerCard>,
    duels: Query<HeadToHead>,
    /// A question may have been answered with a block.
    was_asking: bool,
}

impl Actions {
    pub fn show(&mut self, ui: &mut Ui, cx: &Context, player: PlayerId) {
        if std::mem::replace(&mut self.was_asking, cx.question.is_some()) && cx.question.is_none() {
            self.card.ask_again();
        }
        self.card.ask_every(REFRESH_SECONDS, cx, look_up::player_card(player));
        self.duels.ask(cx, look_up::head_to_head([cx.frame_state.me, player]));
        let Some(card) = self.card.answer() else { return };
        let colour = if card.status == PlayerStatus::Offline { DIM } else { TEAL };
        ui.add(Text::new(words::people::status(card)).colour(colour));
        match self.duels.answer().map(|it| it.wins) {
            Some([0, 0]) => ui::note(ui, t!("you-have-not-met")),
            Some([ours, theirs]) => {
                ui::label(ui, t!("our-head-to-head", ours = ours, theirs = theirs))
            }
            None => {}
        }
        ui.horizontal_wrapped(|ui| ways_to_meet(ui, cx, card));
        if let Some(change) = ui.horizontal_wrapped(|ui| relations(ui, cx, card)).inner {
            cx.send(change);
            self.card.ask_again();
        }
        ui.separator();
    }
}

fn named(card: &PlayerCard) -> Watcher {
    Watcher { player: card.player, name: card.name.clone() }
}

fn ways_to_meet(ui: &mut Ui, cx: &Context, card: &PlayerCard) {
    let is_on = card.status != PlayerStatus::Offline && !card.blocked;
    if ui
        .add_enabled(is_on && !cx.has_challenged(card.player), ui::primary(t!("challenge")))
        .clicked()
    {
        cx.push(Route::Challenge(named(card)));
    }
    let subject = Subject::Player(card.player);
    let is_awaited = cx.frame_state.is_seated && cx.frame_state.is_match_waiting();
    let is_free = !is_awaited && !cx.frame_state.would_forfeit();
    if ui.add_enabled(is_on && is_free, egui::Button::new(t!("watch"))).clicked() {
        let watch = Command::Watch(subject);
        cx.send(match cx.frame_state.is_seated {
            true => Question::new(
                t!("leave-this-room"),
                t!("watching-gives-up-seat"),
                t!("leave-and-watch"),
                watch,
            )
            .or(t!("stay"))
            .into(),
            false => watch,
        });
    }
    if cx.has_web_client() && ui.button(t!("stream-view")).clicked() {
        cx.push(Route::StreamLink(Stream::of(subject, None)));
    }
}

fn relations(ui: &mut Ui, cx: &Context, card: &PlayerCard) -> Option<ToServer> {
    let player = card.player;
    let follows = !card.blocked
        && ui.button(if card.following { t!("unfollow") } else { t!("follow") }).clicked();
    let blocks = ui.button(if card.blocked { t!("unblock") } else { t!("block") }).clicked();
    let block = ToServer::Block { player, blocked: !card.blocked };
    if ui.button(t!("report")).clicked() {
        cx.push(Route::Report(named(card)));
    } else if cx.is_moderator() && ui.button(t!("moderate")).clicked() {
        cx.push(Route::Moderation(Some(player)));
    } else if blocks && card.blocked {
        return Some(block);
    } else if blocks {
        let heading = t!("block-name", name = words::name(&card.name));
        cx.send(Question::new(heading, t!("blocking-means"), t!("yes-block"), block));
    }
    follows.then_some(ToServer::Follow { player, following: !card.following })
}
