//! Which of those whom we follow are on.

use downstack_protocol::social::{Friends, PlayerStatus};
use downstack_protocol::t;
use egui::Ui;

use crate::app::{Context, Query};
use crate::draw::Face;
use crate::navigation::Route;
use crate::online::look_up;
use crate::ui::{self, Text, server_state};

const REFRESH_SECONDS: f64 = 5.0;
const MOST_SHOWN: usize = 5;

#[derive(Default)]
pub struct Card(Query<Box<Friends>>);

impl Card {
    pub fn show(&mut self, ui: &mut Ui, cx: &Context) {
        if cx.presence().is_none() || !cx.frame_state.me.has_account() {
            return;
        }
        let is_idle = self.0.answer().is_none_or(|it| it.following.is_empty());
        if is_idle || self.0.problem().is_some() {
            self.0.ask(cx, look_up::friends());
        } else {
            self.0.ask_every(REFRESH_SECONDS, cx, look_up::friends());
        }
        ui::card().show(ui, |ui| {
            let title = Text::new(t!("friends")).face(Face::TITLE);
            if ui::row(ui, title, |ui| ui.add(ui::quiet(t!("manage-friends"))).clicked()) {
                cx.push(Route::Friends);
            }
            server_state::show_problem(ui, &mut self.0);
            let Some(friends) = self.0.answer() else { return };
            let online = friends
                .following
                .iter()
                .take_while(|it| it.status != PlayerStatus::Offline)
                .count();
            match online {
                0 if is_idle => ui::note(ui, t!("choose-a-name-to-follow")),
                0 => ui::note(ui, t!("no-friend-is-on")),
                _ => ui::friends::show(
                    ui,
                    cx,
                    t!("status-online"),
                    &friends.following[..online.min(MOST_SHOWN)],
                ),
            }
            if friends.appear_offline {
                ui::note(ui, t!("you-appear-offline"));
            }
        });
    }
}
