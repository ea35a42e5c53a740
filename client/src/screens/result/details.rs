//! A result's tables, and its replay.

use downstack_protocol::t;

use super::{WIDTH, with_outcome};
use crate::app::{Command, Context};
use crate::controls::Action;
use crate::frame::Frame;
use crate::navigation::{ReplaySource, Route};
use crate::screen::Screen;
use crate::ui::placings;
use crate::{ui, words};

pub struct Details;

impl Screen for Details {
    fn update(&mut self, cx: &Context) {
        if !cx.frame_state.has_result() {
            cx.close();
        }
    }

    fn show(&mut self, cx: &Context, frame: &mut Frame) {
        ui::page(cx, frame, t!("details"), WIDTH, |ui| {
            ui.horizontal_wrapped(|ui| {
                if ui.button(t!("watch-the-replay")).clicked() {
                    cx.push(Route::Replay(ReplaySource::LastRound));
                }
                if ui.button(ui::with_key(cx, t!("save-the-replay"), Action::SaveReplay)).clicked()
                    || frame.pressed(Action::SaveReplay)
                {
                    cx.send(Command::SaveLastReplay);
                }
            });
            with_outcome(cx, |outcome| {
                let series = outcome.series.map(|series| &series.over.series);
                if let Some(series) = series.filter(|series| series.score.len() > 1) {
                    ui::note(ui, words::rated(series));
                }
                placings::show(ui, outcome, true);
            });
        });
    }
}
