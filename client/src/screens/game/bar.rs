//! The bar above the boards: who is playing, the score, and the ways out. On a phone on its side it
//! is in the top corners.

use downstack_protocol::{BoardView, ToServer, t};
use egui::{Align, Layout, TopBottomPanel, Ui, vec2};

use super::leaving::Leaving;
use super::{practice_bar, ticker};
use crate::app::{Command, Context};
use crate::controls::Action;
use crate::draw::{AMBER, Face, RED, Scene, space};
use crate::figure::Figure;
use crate::frame::Frame;
use crate::navigation::Navigation;
use crate::online::FrameState;
use crate::ui::{self, Text, touch};
use crate::words;

#[derive(Clone, Copy, PartialEq)]
pub enum Exit {
    Room,
    Result,
}

/// In a duel it still holds after the round, or the boards would jump.
pub fn is_played_by_touch(cx: &Context, state: &FrameState) -> bool {
    let is_in_duel = state.own_board().is_some() && state.boards.len() <= 2;
    cx.is_touch() && (state.is_in_play() || is_in_duel)
}

pub fn show(
    cx: &Context,
    frame: &mut Frame,
    state: &FrameState,
    scene: &Scene,
    leaving: &mut Leaving,
    facts: ticker::Facts,
) -> Option<Exit> {
    let is_asking = leaving.is_asking(cx.time);
    let is_practising = cx.is_practising() && state.is_in_play();
    let is_narrow = frame.is_narrow();
    if is_asking {
        frame.are_buttons_taken.set(!cx.controls.is_using_pad);
    }
    let news = |ui: &mut Ui, lines: usize| {
        if is_asking {
            let question = if state.is_solo() { t!("end-game-now") } else { t!("leave-round-now") };
            ui.add(Text::new(question).face(Face::NOTE).colour(AMBER));
        } else {
            ticker::show(ui, cx, state, scene, facts, lines);
        }
    };
    if is_played_by_touch(cx, state) && touch::uses_corners(cx, frame) {
        let mut left = touch::corner(frame, Align::Min);
        if is_practising {
            left.horizontal_wrapped(|ui| practice_bar::buttons(ui, cx, frame));
        } else {
            left.horizontal(|ui| scoreboard(ui, cx, state, scene, true));
        }
        news(&mut left, if is_practising { 4 } else { 6 });
        return buttons(&mut touch::corner(frame, Align::Max), cx, state, leaving);
    }
    let lines = if is_narrow { 2 } else { 1 };
    let height = frame.egui.style().spacing.interact_size.y + ticker::LINE * lines as f32;
    let edge = egui::Frame::new().inner_margin(vec2(space::MEDIUM, 0.0));
    let panel = TopBottomPanel::top("bar").frame(edge).show_separator_line(false);
    let bar = panel.exact_height(height).show(frame.egui, |ui| {
        ui.spacing_mut().item_spacing = vec2(space::SMALL, 0.0);
        let row = |ui: &mut Ui| {
            let exit = buttons(ui, cx, state, leaving);
            if !is_asking {
                let from_left = Layout::left_to_right(Align::Center);
                ui.with_layout(from_left, |ui| scoreboard(ui, cx, state, scene, is_narrow));
            }
            exit
        };
        let exit =
            ui.horizontal(|ui| ui.with_layout(Layout::right_to_left(Align::Center), row).inner);
        ui.with_layout(Layout::top_down(if is_asking { Align::Max } else { Align::Min }), |ui| {
            news(ui, lines)
        });
        exit.inner
    });
    if let Some(progress) = leaving.progress(cx.time).or(is_asking.then_some(1.0)) {
        let rect = bar.response.rect;
        frame.canvas.fill(rect.with_max_x(rect.width() * progress), RED.gamma_multiply(0.35));
    }
    if is_practising {
        practice_bar::show(cx, frame);
    }
    bar.inner
}

/// Stay is where Leave was, so that a double tap does no harm.
fn confirm_leaving(ui: &mut Ui, cx: &Context, state: &FrameState, leaving: &mut Leaving) {
    let stay = ui.add(ui::primary(t!("stay")).min_size(vec2(110.0, 0.0)));
    if (if cx.controls.is_using_pad { ui::first_focus(stay) } else { stay }).clicked() {
        leaving.answer(false);
    }
    let label = if state.is_solo() { t!("end-this-game") } else { t!("leave-and-lose") };
    if ui.add(ui::risky(label)).clicked() {
        leaving.answer(true);
    }
}

fn buttons(ui: &mut Ui, cx: &Context, state: &FrameState, leaving: &mut Leaving) -> Option<Exit> {
    ui.spacing_mut().button_padding = vec2(space::SMALL, 0.0);
    if leaving.is_asking(cx.time) {
        confirm_leaving(ui, cx, state, leaving);
        return None;
    }
    let (is_narrow, least) = (ui.available_width() < 600.0, ui.spacing().interact_size);
    let mut flat = |label: String| ui.add(ui::quiet(label).min_size(least)).clicked();
    let is_solo_in_play = state.is_solo() && state.is_in_play();
    let key = cx.settings.keys.hint(Action::Leave, 1);
    let leave = match state.would_forfeit() {
        // The pause has the way out.
        true if state.can_pause() => None,
        true if !cx.is_touch() && !key.is_empty() => Some(t!("leave-hold-key", key = key)),
        _ => Some(ui::with_key(
            cx,
            if is_solo_in_play { t!("end") } else { t!("leave") },
            Action::Leave,
        )),
    };
    if leave.is_some_and(&mut flat) {
        leaving.click(cx, state);
    }
    let is_free = state.own_board().is_some() && (!state.would_forfeit() || state.can_pause());
    if let Some(challenge) = cx.challenge_to_us().filter(|_| is_free)
        && flat(t!("accept").into())
    {
        cx.send(ui::challenges::answer(challenge, true));
    }
    if state.can_pause() && flat(ui::with_key(cx, t!("pause"), Action::Pause)) {
        cx.send(ToServer::Pause { paused: !state.is_paused_by_us() });
    }
    if state.is_in_play()
        && !cx.is_touch()
        && !is_narrow
        && flat(ui::with_key(cx, t!("keys"), Action::Keys))
    {
        cx.edit_settings(|settings| settings.show_keys ^= true);
    }
    if is_solo_in_play && flat(ui::with_key(cx, t!("restart"), Action::Restart)) {
        cx.send(Command::RestartSoloGame);
    }
    if cx.practice.is_retry && state.is_in_play() && flat(t!("back-to-review").into()) {
        cx.send(Navigation::LeaveRoom);
    }
    if state.has_result() {
        flat(t!("result").into()).then_some(Exit::Result)
    } else {
        (!state.is_in_play() && flat(ui::with_key(cx, t!("room"), Action::Room)))
            .then_some(Exit::Room)
    }
}

fn scoreboard(ui: &mut Ui, cx: &Context, state: &FrameState, scene: &Scene, is_narrow: bool) {
    let first_to = state.room.as_ref().map_or(1, |room| room.settings.first_to);
    let score = |text: String| Text::new(text).face(Face::TITLE).colour(AMBER).whole();
    match scene.boards {
        [one, other] => {
            let (left, right) =
                if scene.me == Some(other.player) { (other, one) } else { (one, other) };
            let wins = format!("{}–{}", state.wins(left.player), state.wins(right.player));
            // We know who we are, and a phone has room for one name.
            if scene.me.is_none() || !is_narrow {
                contestant(ui, cx, state, scene, left, ui.available_width() / 2.0 - 30.0);
            }
            ui.add(score(if first_to > 1 { wins } else { t!("vs-lower").into() }));
            contestant(ui, cx, state, scene, right, ui.available_width());
        }
        [_] => _ = ui.add(Text::new(words::mode(scene.info.mode)).whole()),
        boards => {
            let left = boards.iter().filter(|board| board.ended_on.is_none()).count();
            let own_wins = scene
                .me
                .filter(|_| first_to > 1)
                .map(|me| t!("wins-of-goal", wins = state.wins(me), first_to = first_to));
            ui.add(
                Text::new(words::dotted([
                    Some(t!("left-of-boards-left", left = left, boards = boards.len())),
                    own_wins,
                ]))
                .whole(),
            );
        }
    }
}

/// A long name is cut short, and the rating never is.
fn contestant(
    ui: &mut Ui,
    cx: &Context,
    state: &FrameState,
    scene: &Scene,
    board: &BoardView,
    width: f32,
) {
    let rating = state
        .room
        .as_ref()
        .filter(|_| cx.settings.shows(Figure::Ratings) && state.is_seated)
        .and_then(|room| state.rating_of(room.player(board.player)?));
    let for_name = width - if rating.is_some() { 56.0 } else { 0.0 };
    ui.scope(|ui| {
        ui.set_max_width(for_name.max(20.0));
        let name = Text::new(scene.name_of(board.player)).one_line();
        // A stray tap must not take a player from their board.
        ui.add(if scene.me.is_none() || state.has_result() {
            name.person(board.player)
        } else {
            name
        });
    });
    if let Some(rating) = rating {
        ui.add(Text::note(rating).whole());
    }
}
