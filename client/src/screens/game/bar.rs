//! The bar above the boards: who is playing, the score, and the ways out.

use downstack_protocol::{BoardView, TargetMode};
use egui::{Align, Button, Layout, Margin, RichText, TopBottomPanel, Ui, vec2};

use super::leaving::Leaving;
use super::ticker;
use crate::app::App;
use crate::controls::Action;
use crate::draw::{AMBER, DIM, Face, RED, Scene};
use crate::frame::Frame;
use crate::online::FrameState;
use crate::ui::{self, Text};
use crate::words;

const ROW_HEIGHT: f32 = 34.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Exit {
    Room,
    Result,
}

pub fn show(
    app: &mut App,
    frame: &mut Frame,
    state: &FrameState,
    scene: &Scene,
    leaving: &mut Leaving,
    aim: TargetMode,
) -> Option<Exit> {
    let edge = egui::Frame::new().inner_margin(Margin::symmetric(10, 0));
    let panel = TopBottomPanel::top("bar").frame(edge).show_separator_line(false);
    let is_narrow = frame.is_narrow();
    let bar = panel.exact_height(ROW_HEIGHT + ticker::HEIGHT).show(frame.egui, |ui| {
        ui.spacing_mut().interact_size.y = ROW_HEIGHT;
        ui.spacing_mut().item_spacing = vec2(8.0, 0.0);
        ui.spacing_mut().button_padding = vec2(8.0, 0.0);
        let row = |ui: &mut Ui| {
            if leaving.is_asking(app.time) {
                confirm_leaving(ui, state, leaving);
                return None;
            }
            let exit = buttons(ui, app, state, leaving);
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                scoreboard(ui, state, scene, is_narrow)
            });
            exit
        };
        let exit = ui
            .horizontal(|ui| ui.with_layout(Layout::right_to_left(Align::Center), row).inner)
            .inner;
        ticker::show(ui, app, state, scene, aim);
        exit
    });
    if let Some(progress) = leaving.progress(app.time) {
        let rect = bar.response.rect;
        frame.canvas.fill(rect.with_max_x(rect.width() * progress), RED.gamma_multiply(0.6));
    }
    bar.inner
}

/// Stay is where Leave was, so that a double tap does no harm.
fn confirm_leaving(ui: &mut Ui, state: &FrameState, leaving: &mut Leaving) {
    if ui.add(ui::primary("Stay").min_size(vec2(110.0, 0.0))).clicked() {
        leaving.answer(false);
    }
    let label = if state.is_solo() { "End this game" } else { "Leave and lose" };
    if ui.add(Button::new(RichText::new(label).color(RED))).clicked() {
        leaving.answer(true);
    }
}

fn buttons(ui: &mut Ui, app: &mut App, state: &FrameState, leaving: &mut Leaving) -> Option<Exit> {
    let mut flat = |label: String| {
        let button = Button::new(RichText::new(label).small().color(DIM)).frame(false);
        ui.add(button.min_size(vec2(52.0, ROW_HEIGHT))).clicked()
    };
    let is_solo_in_play = state.is_solo() && state.is_in_play();
    let leave = ui::with_key(app, if is_solo_in_play { "End" } else { "Leave" }, Action::Leave);
    if flat(if state.would_forfeit() { leave.replace('(', "(hold ") } else { leave }) {
        leaving.click(app, state);
    }
    if is_solo_in_play && flat(ui::with_key(app, "Restart", Action::Restart)) {
        app.restart_solo_game();
    }
    if state.has_result() {
        flat("Result".into()).then_some(Exit::Result)
    } else {
        (!state.is_in_play() && flat(ui::with_key(app, "Room", Action::Room))).then_some(Exit::Room)
    }
}

fn scoreboard(ui: &mut Ui, state: &FrameState, scene: &Scene, is_narrow: bool) {
    let first_to = state.room.as_ref().map_or(1, |room| room.settings.first_to);
    let score = |text: String| Text::new(text).face(Face::Display(22.0)).colour(AMBER).whole();
    match scene.boards {
        [one, other] => {
            let (left, right) =
                if scene.me == Some(other.player) { (other, one) } else { (one, other) };
            let wins = format!("{}–{}", state.wins(left.player), state.wins(right.player));
            // We know who we are, and a phone has room for one name.
            if scene.me.is_none() || !is_narrow {
                contestant(ui, state, scene, left, ui.available_width() / 2.0 - 30.0);
            }
            ui.add(score(if first_to > 1 { wins } else { "vs".into() }));
            contestant(ui, state, scene, right, ui.available_width());
        }
        [_] => _ = ui.add(Text::new(words::mode(scene.info.mode)).whole()),
        boards => {
            let left = boards.iter().filter(|board| board.ended_on.is_none()).count();
            let own_wins = scene
                .me
                .filter(|_| first_to > 1)
                .map(|me| format!("{} of {first_to} wins", state.wins(me)));
            ui.add(
                Text::new(words::dotted([
                    Some(format!("{left} of {} left", boards.len())),
                    own_wins,
                ]))
                .whole(),
            );
        }
    }
}

/// A long name is cut short, and the rating never is.
fn contestant(ui: &mut Ui, state: &FrameState, scene: &Scene, board: &BoardView, width: f32) {
    let rating = state.room.as_ref().and_then(|room| state.rating_of(room.player(board.player)?));
    let for_name = width - if rating.is_some() { 56.0 } else { 0.0 };
    ui.scope(|ui| {
        ui.set_max_width(for_name.max(20.0));
        ui.add(Text::new(scene.name_of(board.player)).one_line());
    });
    if let Some(rating) = rating {
        ui.add(Text::note(rating).whole());
    }
}
