//! Those whom we follow or block, and what others may see and do.

use downstack_protocol::social::Friends;
use downstack_protocol::{ToServer, Watcher, t};
use egui::Ui;

use crate::address::Address;
use crate::app::{Command, Context, Query};
use crate::frame::Frame;
use crate::navigation::{RecordsTab, Route};
use crate::online::look_up;
use crate::screen::Screen;
use crate::stream::{Stream, Subject};
use crate::ui::{self, Cell, Column, Text, server_state};

const REFRESH_SECONDS: f64 = 5.0;
const WIDTH: f32 = 720.0;

#[derive(Default)]
pub struct FriendsPage(Query<Box<Friends>>);

impl Screen for FriendsPage {
    fn update(&mut self, cx: &Context) {
        match cx.usual_place() {
            Some(place) => cx.send(Command::Connect(place)),
            None => cx.close(),
        }
    }

    fn show(&mut self, cx: &Context, frame: &mut Frame) {
        self.0.ask_every(REFRESH_SECONDS, cx, look_up::friends());
        let change = ui::page(cx, frame, t!("friends"), WIDTH, |ui| {
            server_state::show(ui, cx);
            server_state::show_problem(ui, &mut self.0);
            body(ui, cx, self.0.answer()?)
        });
        if let Some(change) = change {
            cx.send(change);
            self.0.ask_again();
        }
    }

    fn address(&self, _: &Context) -> Option<Address> {
        Some(Address::Friends)
    }
}

fn body(ui: &mut Ui, cx: &Context, friends: &Friends) -> Option<ToServer> {
    if friends.following.is_empty() {
        ui::note(ui, t!("choose-a-name-to-follow"));
    } else {
        ui::friends::show(ui, cx, t!("you-follow"), &friends.following);
    }
    if ui.button(t!("find-a-player")).clicked() {
        cx.push(Route::Records(RecordsTab::Search));
    }

    ui::section(ui, t!("your-privacy"));
    let mut toggled =
        |mut value: bool, label: &str| ui.checkbox(&mut value, label).changed().then_some(value);
    let challenges_from_followed =
        toggled(friends.challenges_from_followed, t!("challenges-only-from-followed"));
    let appear_offline = toggled(friends.appear_offline, t!("appear-offline"));
    ui::note(ui, t!("appearing-offline-means"));
    let change = challenges_from_followed
        .or(appear_offline)
        .map(|_| ToServer::Friends { challenges_from_followed, appear_offline });

    ui::section(ui, t!("streaming"));
    cx.edit_settings(|it| ui.checkbox(&mut it.hide_room_code, t!("hide-room-code")));
    ui.horizontal_wrapped(|ui| {
        let own = Stream::of(Subject::Player(cx.frame_state.me), Some(friends.stream_key.clone()));
        for (label, stream) in [
            (t!("stream-my-games"), own),
            (t!("stream-best-games"), Stream::of(Subject::Best, None)),
        ] {
            if ui.button(label).clicked() {
                cx.push(Route::StreamLink(stream));
            }
        }
    });
    blocked(ui, &friends.blocked).or(change)
}

fn blocked(ui: &mut Ui, players: &[Watcher]) -> Option<ToServer> {
    let row = |it: &Watcher| {
        let unblock = ToServer::Block { player: it.player, blocked: false };
        vec![
            Cell::Text(Text::new(&it.name).person(it.player)),
            Cell::Button(t!("unblock"), unblock),
        ]
    };
    let columns = [Column::main(t!("you-have-blocked")), Column::fixed("", 76.0)];
    (!players.is_empty()).then(|| ui::table(ui, &columns, players.iter().map(row)))?
}
