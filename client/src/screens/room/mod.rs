//! The room between rounds: who is here, who is ready, and how to bring others in.

mod interrupted;
mod people;

use downstack_protocol::{RoomInfo, ToServer, t};
use egui::{Button, Ui};

use crate::app::{Command, Context, Question};
use crate::controls::Action;
use crate::draw::AMBER;
use crate::figure::Figure;
use crate::frame::Frame;
use crate::navigation::{Navigation, Route};
use crate::online::{Channel, FrameState, Intent};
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
}

impl Screen for Room {
    fn update(&mut self, cx: &Context) {
        let Some(session) = cx.room_session.as_ref().filter(|_| cx.frame_state.room.is_some())
        else {
            return cx.replace(Route::Entering);
        };
        if session.is_due_the_boards(&cx.frame_state) {
            cx.replace(Route::Game);
        } else if cx.frame_state.is_match() {
            cx.replace(Route::MatchRoom);
        } else if cx.lacks_touch_scheme() && cx.frame_state.is_seated {
            cx.push(Route::TouchTrial(None));
        } else if session.is_on_ladder && cx.frame_state.has_result() {
            cx.replace(Route::Result);
        }
    }

    fn show(&mut self, cx: &Context, frame: &mut Frame) {
        let state = cx.frame_state.clone();
        let Some(room) = &state.room else { return };
        if interrupted::is_due(&state) {
            return interrupted::show(cx, frame);
        }
        chat::panel(cx, frame, Channel::Room);
        ui::header(frame, "room", WIDTH, |ui| {
            let leave = ui::with_key(cx, t!("leave"), Action::Leave);
            ui::title_row_with(
                ui,
                cx,
                &leave,
                Text::heading(cx.without_code(&t!("room-heading", room = room.room))),
                |_| (),
            );
            ui.horizontal_wrapped(|ui| my_buttons(ui, cx, frame, &state, room));
            ui::note(ui, state.what_is_awaited());
        });
        ui::body(frame.egui, "room", WIDTH, |ui| self.body(ui, cx, &state, room));
    }

    fn back(&mut self, cx: &Context) {
        if cx.frame_state.would_forfeit() {
            let detail = t!("it-is-still-under-way");
            cx.send(
                Question::new(
                    t!("leave-the-series"),
                    detail,
                    t!("leave-and-lose"),
                    Navigation::LeaveRoom,
                )
                .or(t!("stay")),
            );
        } else {
            cx.send(Navigation::LeaveRoom);
        }
    }
}

impl Room {
    fn body(&mut self, ui: &mut Ui, cx: &Context, state: &FrameState, room: &RoomInfo) {
        if cx.name() == DEFAULT_NAME && !cx.is_alone() {
            ui::label(ui, t!("what-should-others-call-you"));
            self.name.show(ui, cx, t!("save"), false);
        }
        series_without_boards(ui, cx, state);
        if !room.settings.name.is_empty() {
            ui::label(ui, &room.settings.name);
        }
        let series = state.series().filter(|it| room.in_series && it.score.len() > 1);
        ui::note(
            ui,
            words::dotted([
                Some(words::room(&room.settings)),
                room.settings.private.then(|| t!("private").into()),
                series.map(|series| words::rated(series).into()),
                words::spectator_delay(&room.settings),
                cx.settings
                    .shows(Figure::Ping)
                    .then(|| t!("ping-ms", ping = state.ping.as_millis())),
            ]),
        );
        // With nobody to play, bringing someone in is the next step.
        let invites_first = room.players.len() < 2;
        if invites_first {
            self.invitation.show(ui, cx, Invited::ToRoom(room.room));
        }
        ui.horizontal_wrapped(|ui| tools(ui, cx, state, room));
        people::show(ui, cx, state, room);
        if !invites_first {
            self.invitation.show(ui, cx, Invited::ToRoom(room.room));
        }
    }
}

/// After a crash of the server, a series can end with no round for the result screen to show.
fn series_without_boards(ui: &mut Ui, cx: &Context, state: &FrameState) {
    let (Some(ended), Some(session), None) =
        (&state.finished_series, &cx.room_session, &state.round)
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

fn my_buttons(ui: &mut Ui, cx: &Context, frame: &Frame, state: &FrameState, room: &RoomInfo) {
    let is_deserted = state.is_quick_play() && room.players.len() < 2;
    match state.seat() {
        Some(_) if room.in_series => {}
        Some(seat) => {
            let label = ui::with_key(
                cx,
                if seat.ready { t!("not-ready-label") } else { t!("ready-label") },
                Action::Ready,
            );
            let button =
                if seat.ready || is_deserted { Button::new(label) } else { ui::primary(label) };
            if ui.add(button).clicked() || frame.pressed(Action::Ready) {
                cx.send(Command::ToggleReady);
            }
            let next = if is_deserted {
                ui::primary(t!("next-opponent"))
            } else {
                Button::new(t!("next-opponent"))
            };
            if state.is_quick_play() && ui.add(next).clicked() {
                cx.start_here(Intent::Quick);
            }
        }
        None => {
            if ui.add_enabled(state.has_free_seat(), ui::primary(t!("take-a-seat"))).clicked() {
                cx.send(ToServer::join(room.room));
            }
        }
    }
    if state.has_result() {
        if ui.button(t!("last-result")).clicked() {
            cx.replace(Route::Result);
        }
    } else if !state.boards.is_empty() && ui.button(t!("show-the-boards")).clicked() {
        cx.replace(Route::Game);
    }
}

fn tools(ui: &mut Ui, cx: &Context, state: &FrameState, room: &RoomInfo) {
    if state.is_host() && ui.button(t!("rules-and-seats")).clicked() {
        cx.push(Route::Rules);
    }
    let mut offer = |label: &str, is_enabled: bool, request: ToServer| {
        if ui.add_enabled(is_enabled, Button::new(label)).clicked() {
            cx.send(request);
        }
    };
    if state.is_host() {
        offer(
            t!("add-a-bot"),
            state.has_free_seat(),
            ToServer::AddBot { level: cx.settings.bot_level, pieces_per_minute: None },
        );
        offer(t!("start-now"), !room.in_series, ToServer::Start);
    }
    if state.is_seated {
        offer(t!("just-watch"), !state.would_forfeit(), ToServer::spectate(room.room));
    }
    if cx.is_moderator() && ui.button(t!("moderate")).clicked() {
        cx.push(Route::Moderation(None));
    }
    if ui.button(t!("settings")).clicked() {
        cx.push(Route::Settings);
    }
}
