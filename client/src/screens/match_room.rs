//! The room of a tournament's match, when no round is on show: who is ready, and how long is left.

use downstack_protocol::tournament::{MatchInfo, MatchState, RoomMatch, TournamentInfo};
use egui::{Button, Ui};

use crate::app::App;
use crate::controls::Action;
use crate::draw::{AMBER, DIM, Face, TEAL};
use crate::frame::Frame;
use crate::navigation::{Navigation, Route};
use crate::online::FrameState;
use crate::screen::Screen;
use crate::ui::chat::{self, Channel};
use crate::ui::{self, Cell, Column, Question, Text};
use crate::words;

const WIDTH: f32 = 640.0;

#[derive(Default)]
pub struct MatchRoom {
    question: Option<Question>,
}

impl Screen for MatchRoom {
    fn redirect(&mut self, app: &mut App) -> Navigation {
        match &app.room_session {
            Some(session) if app.frame_state.tournament_match().is_some() => {
                if session.is_due_the_boards(&app.frame_state) {
                    Navigation::Replace(Route::Game)
                } else {
                    Navigation::Stay
                }
            }
            _ => Navigation::Replace(Route::Room),
        }
    }

    fn show(&mut self, app: &mut App, frame: &mut Frame) -> Navigation {
        let (state, info) = (app.frame_state.clone(), app.tournament());
        let Some((room, room_match)) = state.room.as_ref().zip(state.tournament_match()) else {
            return Navigation::Stay;
        };
        let described =
            info.as_ref().and_then(|info| Some((&**info, info.match_numbered(room_match.id)?)));
        let is_awaited = state.is_seated && !room_match.over;
        chat::panel(app, frame, Channel::Room);
        let navigation = ui::body(frame, "match", WIDTH, |ui| {
            ui::note(
                ui,
                words::dotted([
                    Some(room.settings.name.clone()),
                    Some(words::room(&room.settings)),
                ]),
            );
            let headline = described
                .map_or("A tournament's match".into(), |(info, it)| words::pairing(info, it));
            ui.add(Text::heading(headline));
            ui.add(Text::new(what_happens_next(&state, room_match, described)).colour(AMBER));
            if is_awaited && !room.in_series {
                ready_button(ui, app, frame, &state);
            }
            if let Some((info, it)) = described.filter(|_| !room_match.over) {
                sides(ui, &state, info, it);
            }
            ui.horizontal_wrapped(|ui| self.ways_on(ui, &state, room_match)).inner
        });
        let was_asking = Question::show(&mut self.question, app, frame);
        if frame.escaped_twice() && !was_asking && !is_awaited {
            Navigation::Home
        } else {
            navigation
        }
    }
}

impl MatchRoom {
    fn ways_on(&mut self, ui: &mut Ui, state: &FrameState, room_match: RoomMatch) -> Navigation {
        let mut navigation = Navigation::Stay;
        if !state.is_seated || room_match.over {
            if ui.add(ui::primary("Back to the tournament")).clicked() {
                navigation = Navigation::Home;
            }
        } else {
            for (label, route) in [("Bracket", Route::Tournament), ("Settings", Route::Settings)] {
                if ui.button(label).clicked() {
                    navigation = Navigation::Push(route);
                }
            }
            if ui.button("Drop out").clicked() {
                self.question = Some(Question::of_dropping_out(room_match.tournament));
            }
        }
        if !state.boards.is_empty() && ui.button("Show the boards").clicked() {
            navigation = Navigation::Replace(Route::Game);
        }
        navigation
    }
}

fn ready_button(ui: &mut Ui, app: &mut App, frame: &Frame, state: &FrameState) {
    let is_ready = state.seat().is_some_and(|seat| seat.ready);
    let label = ui::with_key(app, if is_ready { "Not ready" } else { "Ready" }, Action::Ready);
    let button = if is_ready { Button::new(label) } else { ui::primary(label) };
    if ui.add_sized([ui.available_width(), 56.0], button).clicked() || frame.pressed(Action::Ready)
    {
        app.toggle_ready();
    }
}

fn what_happens_next(
    state: &FrameState,
    room_match: RoomMatch,
    described: Option<(&TournamentInfo, &MatchInfo)>,
) -> String {
    let Some((info, it)) = described else { return String::new() };
    let left = words::time_left(it, state.server_time).unwrap_or_default();
    match state.seat() {
        _ if room_match.over && it.state != MatchState::Over => "This match was called off.".into(),
        _ if room_match.paused => {
            "The tournament is paused. Nothing starts until an organiser goes on.".into()
        }
        Some(seat) if it.state == MatchState::Called && !room_match.over && seat.ready => {
            format!("You are ready. If your opponent is not within {left}, you win.")
        }
        Some(_) if it.state == MatchState::Called && !room_match.over => {
            format!("Your match is due. Get ready within {left}, or you forfeit it.")
        }
        _ => format!("{}.", words::match_state(info, it, state.server_time)),
    }
}

fn sides(ui: &mut Ui, state: &FrameState, info: &TournamentInfo, it: &MatchInfo) {
    let row = |side: &downstack_protocol::tournament::MatchSide| {
        let seat =
            state.room.as_ref().zip(side.player).and_then(|(room, player)| room.player(player));
        let (status, colour) = match seat {
            None => ("not here yet", DIM),
            Some(seat) if seat.away => ("away", AMBER),
            Some(_) if it.state == MatchState::Playing => ("playing", TEAL),
            Some(seat) if seat.ready => ("✓ ready", TEAL),
            Some(_) => ("not ready", DIM),
        };
        let name = Text::new(words::side(info, side)).face(Face::Text(20.0));
        vec![Cell::<()>::Text(name), Cell::Text(Text::note(status).colour(colour))]
    };
    ui::table(
        ui,
        &[Column::main("Players"), Column::fixed("State", 96.0)],
        it.sides.iter().map(row),
    );
}
