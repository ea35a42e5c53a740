//! The room between rounds: who is here, who is ready, and how to bring others in.

mod interrupted;
mod people;

use downstack_protocol::{RoomInfo, ToServer};
use egui::{Button, Ui};

use crate::app::App;
use crate::controls::Action;
use crate::draw::AMBER;
use crate::frame::Frame;
use crate::navigation::{Navigation, Route};
use crate::online::{FrameState, Intent};
use crate::screen::Screen;
use crate::settings::DEFAULT_NAME;
use crate::ui::invitation::Invited;
use crate::ui::name_form::NameForm;
use crate::ui::{self, Text, chat, invitation, series};
use crate::words;

const WIDTH: f32 = 760.0;

#[derive(Default)]
pub struct Room {
    invitation: invitation::Card,
    name: NameForm,
    is_confirming_leave: bool,
}

impl Screen for Room {
    fn redirect(&mut self, app: &mut App) -> Navigation {
        let Some(session) = app.room_session.as_ref().filter(|_| app.frame_state.room.is_some())
        else {
            return Navigation::Replace(Route::Entering);
        };
        if session.is_due_the_boards(&app.frame_state) {
            Navigation::Replace(Route::Game)
        } else if app.frame_state.is_match() {
            Navigation::Replace(Route::MatchRoom)
        } else {
            Navigation::Stay
        }
    }

    fn show(&mut self, app: &mut App, frame: &mut Frame) -> Navigation {
        let state = app.frame_state.clone();
        let Some(room) = &state.room else { return Navigation::Stay };
        if interrupted::is_due(&state) {
            return interrupted::show(app, frame);
        }
        chat::panel(app, frame, chat::Channel::Room);
        let (leaves, from_header) = ui::header(frame, "room", WIDTH, |ui| {
            let leave = ui::with_key(app, "Leave", Action::Leave);
            let leaves = ui::row(ui, Text::heading(format!("Room {}", room.room)), |ui| {
                ui.button(leave).clicked()
            });
            let route = ui.horizontal_wrapped(|ui| my_buttons(ui, app, frame, &state, room)).inner;
            ui::note(ui, state.what_is_awaited());
            (leaves, route)
        });
        let from_body = ui::body(frame, "room", WIDTH, |ui| self.body(ui, app, &state, room));
        if self.wants_out(frame, &state, leaves) {
            return Navigation::Home;
        }
        match from_header.or(from_body) {
            Some(route @ (Route::Game | Route::Result)) => Navigation::Replace(route),
            Some(route) => Navigation::Push(route),
            None => Navigation::Stay,
        }
    }
}

impl Room {
    fn body(
        &mut self,
        ui: &mut Ui,
        app: &mut App,
        state: &FrameState,
        room: &RoomInfo,
    ) -> Option<Route> {
        if app.name() == DEFAULT_NAME && !app.is_alone() {
            ui::label(ui, "What should the others call you?");
            self.name.show(ui, app, "Save", false);
        }
        series_without_boards(ui, app, state);
        if !room.settings.name.is_empty() {
            ui::label(ui, &room.settings.name);
        }
        let series = state.series().filter(|it| room.in_series && it.score.len() > 1);
        ui::note(
            ui,
            words::dotted([
                Some(words::room(&room.settings)),
                room.settings.private.then(|| "private".into()),
                series.map(|series| words::rated(series).into()),
                words::spectator_delay(&room.settings),
                Some(format!("{} ms", state.ping.as_millis())),
            ]),
        );
        // With nobody to play, bringing someone in is the next step.
        let invites_first = room.players.len() < 2;
        if invites_first {
            self.invitation.show(ui, app, Invited::ToRoom(room.room));
        }
        let from_tools = ui.horizontal_wrapped(|ui| tools(ui, app, state, room)).inner;
        let from_people = people::show(ui, app, state, room);
        if !invites_first {
            self.invitation.show(ui, app, Invited::ToRoom(room.room));
        }
        from_tools.or(from_people)
    }

    fn wants_out(&mut self, frame: &Frame, state: &FrameState, is_clicked: bool) -> bool {
        if !self.is_confirming_leave {
            let is_asked = is_clicked || frame.escaped_twice();
            self.is_confirming_leave = is_asked && state.would_forfeit();
            return is_asked && !self.is_confirming_leave;
        }
        ui::modal(frame, "leave", |ui| {
            ui::heading(ui, "Leave the series?");
            ui::label(ui, "It is still under way, and leaving loses it.");
            ui.horizontal(|ui| {
                let stays = ui::first_focus(ui.add(ui::primary("Stay"))).clicked();
                self.is_confirming_leave = !stays && !frame.escaped();
                ui.button("Leave and lose").clicked()
            })
            .inner
        })
    }
}

/// After a crash of the server, a series can end with no round for the result screen to show.
fn series_without_boards(ui: &mut Ui, app: &App, state: &FrameState) {
    let (Some(ended), Some(session), None) =
        (&state.finished_series, &app.room_session, &state.round)
    else {
        return;
    };
    let name_of = |player| session.lineup.name_of(player);
    ui.add(Text::heading(series::headline(&ended.over, name_of)).colour(AMBER));
    ui::note(ui, series::reason(&ended.over, name_of).unwrap_or_default());
    if let Some(rating) =
        ended.saved.as_ref().and_then(|it| series::own_rating(&it.ratings, state.me))
    {
        ui.add(rating);
    }
}

fn my_buttons(
    ui: &mut Ui,
    app: &mut App,
    frame: &Frame,
    state: &FrameState,
    room: &RoomInfo,
) -> Option<Route> {
    let is_deserted = state.is_quick_play() && room.players.len() < 2;
    match state.seat() {
        Some(_) if room.in_series => {}
        Some(seat) => {
            let label =
                ui::with_key(app, if seat.ready { "Not ready" } else { "Ready" }, Action::Ready);
            let button =
                if seat.ready || is_deserted { Button::new(label) } else { ui::primary(label) };
            if ui.add(button).clicked() || frame.pressed(Action::Ready) {
                app.toggle_ready();
            }
            let next = if is_deserted {
                ui::primary("Next opponent")
            } else {
                Button::new("Next opponent")
            };
            if state.is_quick_play() && ui.add(next).clicked() {
                app.start_here(Intent::Quick);
            }
        }
        None => {
            if ui.add_enabled(state.has_free_seat(), ui::primary("Take a seat")).clicked() {
                app.send(ToServer::join(room.room));
            }
        }
    }
    if state.has_result() {
        ui.button("Last result").clicked().then_some(Route::Result)
    } else {
        (!state.boards.is_empty() && ui.button("Show the boards").clicked()).then_some(Route::Game)
    }
}

fn tools(ui: &mut Ui, app: &App, state: &FrameState, room: &RoomInfo) -> Option<Route> {
    let edits_rules = state.is_host() && ui.button("Rules and seats").clicked();
    let mut offer = |label: &str, is_enabled: bool, request: ToServer| {
        if ui.add_enabled(is_enabled, Button::new(label)).clicked() {
            app.send(request);
        }
    };
    if state.is_host() {
        offer(
            "Add a bot",
            state.has_free_seat(),
            ToServer::AddBot { level: app.settings.bot_level, pieces_per_minute: None },
        );
        offer("Start now", !room.in_series, ToServer::Start);
    }
    if state.is_seated {
        offer("Just watch", !state.would_forfeit(), ToServer::spectate(room.room));
    }
    let moderates = app.is_moderator() && ui.button("Moderate").clicked();
    ui.button("Settings")
        .clicked()
        .then_some(Route::Settings)
        .or(edits_rules.then_some(Route::Rules))
        .or(moderates.then_some(Route::Moderation(None)))
}
