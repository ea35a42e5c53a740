//! Choosing a replay file. The shell opens it, as it does one that is dropped on any screen.

use egui::Ui;

use crate::app::App;
use crate::frame::Frame;
use crate::navigation::Navigation;
use crate::screen::Screen;
use crate::ui::{self, Cell, Column, Field};

const WIDTH: f32 = 640.0;
const LONGEST_PATH: usize = 4096;

pub struct ReplayFiles {
    /// Names and paths.
    saved: Vec<(String, String)>,
    path: String,
}

impl ReplayFiles {
    pub fn new(app: &App) -> ReplayFiles {
        ReplayFiles { saved: app.platform.saved_replays(), path: String::new() }
    }

    fn on_desktop(&mut self, ui: &mut Ui, app: &mut App) {
        let field = Field::new("The path of a replay file", &mut self.path, LONGEST_PATH).first();
        let is_given = field.submit(ui, app, ui::primary("Open"), 80.0);
        let path = self.path.trim().trim_matches('"');
        if is_given && !path.is_empty() {
            app.platform.request_file(Some(path));
        }
        if self.saved.is_empty() {
            return ui::note(ui, "Replays that you save are listed here.");
        }
        let rows = self
            .saved
            .iter()
            .map(|(name, path)| vec![Cell::plain(name), Cell::Button("Watch", path)]);
        if let Some(path) =
            ui::table(ui, &[Column::main("Saved replays"), Column::fixed("", 66.0)], rows)
        {
            app.platform.request_file(Some(path));
        }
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
            if !app.is_browser() {
                self.on_desktop(ui, app);
            } else if ui::first_focus(ui.add(ui::primary("Choose a file"))).clicked() {
                app.platform.request_file(None);
            }
        });
        if goes_back || frame.escaped() { Navigation::Back } else { Navigation::Stay }
    }
}
