//! Whose page to open, of several who were named together.

use downstack_protocol::{Watcher, t};

use crate::app::Context;
use crate::frame::Frame;
use crate::navigation::Route;
use crate::online::Place;
use crate::screen::Screen;
use crate::ui::{self, Cell, Column, Text};
use crate::words;

pub struct WhichPlayer(pub Place, pub Vec<Watcher>);

impl Screen for WhichPlayer {
    fn show(&mut self, cx: &Context, frame: &mut Frame) {
        ui::dialog(frame, "which player", |ui| {
            ui::title_row(ui, cx, t!("players"));
            let row = |it: &Watcher| {
                vec![Cell::Noted(Text::new(&it.name), words::number_of(it.player), Some(it.player))]
            };
            if let Some(player) = ui::table(ui, &[Column::main("")], self.1.iter().map(row)) {
                cx.replace(Route::Profile(self.0.clone(), player));
            }
        });
    }
}
