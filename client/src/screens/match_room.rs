//! The room of a tournament's match, when no round is on show: who is ready, and how long is left.

use downstack_protocol::t;
use downstack_protocol::tournament::{MatchInfo, MatchState, RoomMatch, TournamentInfo};
use egui::{Button, Ui};

use crate::app::{Command, Context};
use crate::controls::Action;
use crate::draw::{AMBER, DIM, Face, TEAL};
use crate::frame::Frame;
use crate::navigation::{Navigation, Route};
use crate::online::{Channel, FrameState};
use crate::screen::Screen;
use crate::ui::{self, Cell, Column, Text, chat};
use crate::words;

const WIDTH: f32 = 640.0;

pub struct MatchRoom;

impl Screen for MatchRoom {
    fn update(&mut self, cx: &Context) {
        match &cx.room_session {
            Some(session) if cx.frame_state.tournament_match().is_some() => {
                if session.is_due_the_boards(&cx.frame_state) {
                    cx.replace(Route::Game);
                }
            }
            _ => cx.replace(Route::Room),
        }
    }

    fn show(&mut self, cx: &Context, frame: &mut Frame) {
        let (state, info) = (cx.frame_state.clone(), cx.tournament());
        let Some((room, room_match)) = state.room.as_ref().zip(state.tournament_match()) else {
            return;
        };
        let described =
            info.as_ref().and_then(|info| Some((&**info, info.match_numbered(room_match.id)?)));
        let is_awaited = state.is_seated && !room_match.over;
        chat::panel(cx, frame, Channel::Room);
        ui::body(frame.egui, "match", WIDTH, |ui| {
            ui::note(
                ui,
                words::dotted([
                    Some(room.settings.name.clone()),
                    Some(words::room(&room.settings)),
                    info.as_ref().and_then(|info| words::arena_time_left(info, cx.date)),
                ]),
            );
            let headline = described
                .map_or(t!("a-tournaments-match").into(), |(info, it)| words::pairing(info, it));
            ui.add(Text::heading(headline));
            ui.add(Text::new(what_happens_next(&state, room_match, described)).colour(AMBER));
            if is_awaited && !room.in_series {
                ready_button(ui, cx, frame, &state);
            }
            if let Some((info, it)) = described.filter(|_| !room_match.over) {
                sides(ui, &state, info, it);
            }
            ui.horizontal_wrapped(|ui| ways_on(ui, cx, &state, room_match));
        });
    }

    fn back(&mut self, cx: &Context) {
        let state = &cx.frame_state;
        if !state.is_seated || state.tournament_match().is_none_or(|it| it.over) {
            cx.send(Navigation::LeaveRoom);
        }
    }
}

fn ways_on(ui: &mut Ui, cx: &Context, state: &FrameState, room_match: RoomMatch) {
    if !state.is_seated || room_match.over {
        if ui.add(ui::primary(t!("back-to-tournament"))).clicked() {
            cx.send(Navigation::LeaveRoom);
        }
    } else {
        let is_arena = state.tournament(room_match.tournament).is_some_and(|it| it.is_arena());
        let overview = if is_arena { t!("standings") } else { t!("bracket") };
        for (label, route) in [(overview, Route::Tournament), (t!("settings"), Route::Settings)] {
            if ui.button(label).clicked() {
                cx.push(route);
            }
        }
        if let Some(info) = state.tournament(room_match.tournament) {
            ui::way_out_of(ui, cx, info);
        }
    }
    if !state.boards.is_empty() && ui.button(t!("show-the-boards")).clicked() {
        cx.replace(Route::Game);
    }
}

fn ready_button(ui: &mut Ui, cx: &Context, frame: &Frame, state: &FrameState) {
    let is_ready = state.seat().is_some_and(|seat| seat.ready);
    let label = ui::with_key(
        cx,
        if is_ready { t!("not-ready-label") } else { t!("ready-label") },
        Action::Ready,
    );
    let button = if is_ready { Button::new(label) } else { ui::primary(label) };
    if ui.add_sized([ui.available_width(), 56.0], button).clicked() || frame.pressed(Action::Ready)
    {
        cx.send(Command::ToggleReady);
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
        _ if room_match.over && it.state != MatchState::Over => t!("match-was-called-off").into(),
        _ if room_match.paused => t!("tournament-is-paused-nothing-starts").into(),
        Some(seat) if it.state == MatchState::Called && !room_match.over && seat.ready => {
            t!("you-are-ready-if", left = left)
        }
        Some(_) if it.state == MatchState::Called && !room_match.over => {
            t!("your-match-is-due-get", left = left)
        }
        _ => t!("sentence", clause = words::match_state(info, it, state.server_time)),
    }
}

fn sides(ui: &mut Ui, state: &FrameState, info: &TournamentInfo, it: &MatchInfo) {
    let row = |side: &downstack_protocol::tournament::MatchSide| {
        let seat =
            state.room.as_ref().zip(side.player).and_then(|(room, player)| room.player(player));
        let (status, colour) = match seat {
            None => (t!("not-here-yet"), DIM),
            Some(seat) if seat.away => (t!("away"), AMBER),
            Some(_) if it.state == MatchState::Playing => (t!("playing"), TEAL),
            Some(seat) if seat.ready => (t!("ready"), TEAL),
            Some(_) => (t!("not-ready"), DIM),
        };
        let name = Text::new(words::side(info, side))
            .face(Face::TITLE)
            .person(side.player.unwrap_or_default());
        vec![Cell::<()>::Text(name), Cell::Text(Text::note(status).colour(colour))]
    };
    ui::table(
        ui,
        &[Column::main(t!("players")), Column::fixed(t!("state"), 96.0)],
        it.sides.iter().map(row),
    );
}
