//! A well to warm up in, while a tournament's next match is awaited.

use crate::app::App;
use crate::draw::Face;
use crate::frame::Frame;
use crate::navigation::Navigation;
use crate::screen::Screen;
use crate::ui::practice_well::PracticeWell;
use crate::ui::{self, Text};
use crate::words;

#[derive(Default)]
pub struct WarmUp {
    well: PracticeWell,
}

impl Screen for WarmUp {
    fn show(&mut self, app: &mut App, frame: &mut Frame) -> Navigation {
        let Some(info) = app.tournament().filter(|_| !app.has_connection_failed()) else {
            return Navigation::Back;
        };
        let status = info
            .entrant(app.frame_state.me)
            .map(|it| words::own_state(&info, it, app.frame_state.server_time));
        frame.take_keyboard();
        let goes_back = ui::header(frame, "warm up", 640.0, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            let title = Text::new(&info.settings.name).face(Face::Display(20.0));
            let goes_back = ui::row(ui, title, |ui| ui.button("Back").clicked());
            ui.add(Text::note(status.unwrap_or_default()).whole());
            goes_back
        });
        self.well.fill_screen(app, frame, "Warm up while you wait");
        if goes_back || frame.escaped() { Navigation::Back } else { Navigation::Stay }
    }
}
