//! Choosing a replay file.

use crate::app::App;
use crate::frame::Frame;
use crate::navigation::Navigation;
use crate::screen::Screen;
use crate::ui;
use crate::ui::file_choice::{FileChoice, Wording};

const WIDTH: f32 = 640.0;
const WORDING: Wording = Wording {
    path_label: "The path of a replay file",
    list_title: "Saved replays",
    if_none_listed: "Replays that you save are listed here.",
    verb: "Watch",
};

pub struct ReplayFiles(FileChoice);

impl ReplayFiles {
    pub fn new(app: &App) -> ReplayFiles {
        ReplayFiles(FileChoice::among(app.platform.saved_replays()))
    }
}

impl Screen for ReplayFiles {
    fn show(&mut self, app: &mut App, frame: &mut Frame) -> Navigation {
        let goes_back = ui::header(frame, "replays", WIDTH, |ui| ui::title_row(ui, "Replays"));
        ui::body(frame, "replays", WIDTH, |ui| {
            ui::label(
                ui,
                "Open a saved replay here, or drop its file on the game. Your recent games are under Records.",
            );
            self.0.show(ui, app, &WORDING);
        });
        if goes_back || frame.escaped() { Navigation::Back } else { Navigation::Stay }
    }
}
