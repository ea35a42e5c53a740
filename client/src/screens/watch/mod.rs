//! Games one after another: the best, a player's, a tournament's leader's or a room's.
//!
//! `Watch` has buttons, and the stream view has none. `director` moves both from room to room.

mod director;
mod link;

pub use link::StreamLink;

use downstack_protocol::t;
use egui::{Align2, Rect, Ui, vec2};

use crate::address::Address;
use crate::app::{Command, Context};
use crate::draw::{AMBER, Face, PANEL, TEXT};
use crate::frame::Frame;
use crate::navigation::{Purpose, Route};
use crate::online::Intent;
use crate::screen::Screen;
use crate::stream::{Stream, Subject};
use crate::ui::boards::scene_of;
use crate::ui::broadcast::{self, Broadcast};
use crate::ui::{self, Text, server_state};
use crate::words;

const WIDTH: f32 = 1100.0;

/// What both screens have.
struct Viewer {
    stream: Stream,
    director: director::Director,
    broadcast: Broadcast,
}

impl Viewer {
    fn new(stream: Stream) -> Viewer {
        let mut broadcast = Broadcast::default();
        if let Subject::Player(player) = stream.subject {
            broadcast.favourite = Some(player);
        }
        Viewer { stream, director: Default::default(), broadcast }
    }

    /// Returns whether there is a round to show.
    fn show(&mut self, cx: &Context, frame: &mut Frame) -> bool {
        self.director.direct(cx, &self.stream);
        let state = &cx.frame_state;
        let Some(scene) = scene_of(state).filter(|it| !it.boards.is_empty()) else { return false };
        let occasion = state.room.as_ref().map(|room| words::name(&room.settings.name));
        self.broadcast.show(cx, frame, frame.egui.available_rect(), &scene, occasion);
        true
    }

    fn what_is_awaited(&self, cx: &Context) -> String {
        match (self.director.problem(), self.stream.subject) {
            _ if cx.frame_state.room.is_some() => cx.frame_state.what_is_awaited(),
            _ if !cx.frame_state.is_online() => t!("connecting").into(),
            (Some(problem), _) => problem.into(),
            (_, Subject::Room(_)) if self.director.was_kept_out() => {
                t!("room-cannot-be-shown").into()
            }
            (_, Subject::Room(_)) => t!("connecting").into(),
            (_, Subject::Best) => t!("no-game-is-on-next").into(),
            (_, Subject::Player(_)) => t!("waiting-for-their-next-game").into(),
            (_, Subject::Leader(_)) => t!("waiting-for-next-match").into(),
        }
    }
}

pub struct Watch(Viewer);

impl Watch {
    pub fn new(subject: Subject) -> Watch {
        Watch(Viewer::new(Stream::of(subject, None)))
    }

    fn bar(&self, ui: &mut Ui, cx: &Context) {
        let room = cx.frame_state.room.as_ref();
        let players =
            room.iter().flat_map(|it| &it.players).map(|it| (it.player, it.name.as_str()));
        let title = Text::new(t!("players")).people(players);
        let title =
            if title.leads_to_people() { title } else { Text::new(t!("watch")).face(Face::TITLE) };
        ui::title_row_with(ui, cx, t!("back-label"), title, |ui| {
            if ui.button(t!("all-games")).clicked() {
                cx.push(Route::Browse(Purpose::Watch));
            }
            if let Some(room) = room
                && ui.button(t!("chat")).clicked()
            {
                cx.start_here(Intent::Watch(room.room, None));
            }
        });
    }
}

impl Screen for Watch {
    fn show(&mut self, cx: &Context, frame: &mut Frame) {
        ui::header(frame, "watch", WIDTH, |ui| self.bar(ui, cx));
        if !self.0.show(cx, frame) {
            ui::dialog(frame, "no game", |ui| {
                if server_state::show(ui, cx) {
                    ui::label(ui, self.0.what_is_awaited(cx));
                }
            });
        }
    }

    fn back(&mut self, cx: &Context) {
        if !cx.frame_state.is_seated && cx.frame_state.is_online() {
            cx.send(Command::StopWatching);
        }
        cx.close();
    }

    fn has_scenery(&self) -> bool {
        false
    }

    fn address(&self, _: &Context) -> Option<Address> {
        Some(Address::Live(self.0.stream.subject))
    }
}

pub struct StreamView(Viewer);

impl StreamView {
    pub fn new(cx: &Context) -> StreamView {
        StreamView(Viewer::new(cx.stream.clone().unwrap_or(Stream::of(Subject::Best, None))))
    }
}

impl Screen for StreamView {
    fn show(&mut self, cx: &Context, frame: &mut Frame) {
        // In a browser, Esc is also the way out of full screen.
        frame.take_escape();
        if cx.has_connection_failed() {
            return ui::dialog(frame, "stream", |ui| _ = server_state::show(ui, cx));
        } else if self.0.show(cx, frame) {
            return;
        }
        let area = frame.egui.available_rect();
        let band = Rect::from_min_size(area.min, vec2(area.width(), 0.1 * area.size().min_elem()));
        frame.canvas.fill(band, PANEL);
        let colour = if self.0.director.problem().is_some() { AMBER } else { TEXT };
        let place = band.shrink(0.2 * band.height());
        broadcast::write(frame, place, Align2::CENTER_CENTER, self.0.what_is_awaited(cx), colour);
    }

    fn back(&mut self, cx: &Context) {
        cx.send(Command::EndStream);
        cx.close();
    }

    /// It shows none: a notice may have the room's code.
    fn shows_own_news(&self) -> bool {
        true
    }

    fn has_scenery(&self) -> bool {
        false
    }

    fn address(&self, _: &Context) -> Option<Address> {
        Some(Address::Stream(self.0.stream.clone()))
    }
}
