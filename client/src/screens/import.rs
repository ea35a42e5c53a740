//! Choosing a TETR.IO settings file, and what came of it.

use egui::Ui;

use crate::app::App;
use crate::controls::Bindings;
use crate::draw::{AMBER, TEAL};
use crate::frame::Frame;
use crate::import::{FILE_ENDING, Import};
use crate::navigation::Navigation;
use crate::platform::OpenedFile;
use crate::screen::Screen;
use crate::settings::FineHandling;
use crate::ui::file_choice::{FileChoice, Wording};
use crate::ui::{self, Text};

const WIDTH: f32 = 640.0;
const WORDING: Wording = Wording {
    path_label: "The path of a .ttc file",
    list_title: "Found on this computer",
    if_none_listed: "There is no .ttc file in your downloads, desktop, documents or home folder.",
    verb: "Import",
};

enum State {
    Choosing { problem: Option<String> },
    Done { import: Box<Import>, before: (FineHandling, Bindings) },
}

pub struct ImportScreen {
    files: FileChoice,
    state: State,
}

impl ImportScreen {
    pub fn new(app: &mut App, file: Option<OpenedFile>) -> ImportScreen {
        let files = FileChoice::among(app.platform.downloaded_files(FILE_ENDING));
        let state = match file.map(|file| Import::of(&file, &app.settings, app.is_browser())) {
            Some(Ok(import)) => {
                let before = (app.settings.handling, app.settings.keys.clone());
                app.settings = import.settings.clone();
                State::Done { import: Box::new(import), before }
            }
            refused => State::Choosing { problem: refused.and_then(Result::err) },
        };
        ImportScreen { files, state }
    }

    /// Returns whether the player is finished here.
    fn contents(&mut self, ui: &mut Ui, app: &mut App) -> bool {
        let (import, before) = match &self.state {
            State::Done { import, before } => (import, before),
            State::Choosing { problem } => {
                problem.iter().for_each(|problem| ui::problem(ui, problem));
                ui::label(
                    ui,
                    "Bring your handling and keys from TETR.IO. Export your settings there, and open the .ttc file here or drop it on the game.",
                );
                self.files.show(ui, app, &WORDING);
                return false;
            }
        };
        ui::label(ui, "Your settings are imported.");
        let buttons = |ui: &mut Ui| {
            (
                ui::first_focus(ui.add(ui::primary("Keep them"))).clicked(),
                ui.button("Undo").clicked(),
            )
        };
        let (keeps, undoes) = ui.horizontal(buttons).inner;
        if undoes {
            (app.settings.handling, app.settings.keys) = before.clone();
            app.toasts.add("Your handling and keys are as they were.");
        }
        ui.spacing_mut().item_spacing.y = 3.0;
        for (title, colour, lines) in
            [("Taken", TEAL, &import.taken), ("Not taken", AMBER, &import.left)]
        {
            if !lines.is_empty() {
                ui.add_space(8.0);
                ui.add(Text::new(title).colour(colour));
            }
            lines.iter().for_each(|line| ui::note(ui, line));
        }
        keeps || undoes
    }
}

impl Screen for ImportScreen {
    fn show(&mut self, app: &mut App, frame: &mut Frame) -> Navigation {
        let goes_back = ui::header(frame, "import", WIDTH, |ui| ui::title_row(ui, "Import"));
        let is_finished = ui::body(frame, "import", WIDTH, |ui| self.contents(ui, app));
        if goes_back || is_finished || frame.escaped() {
            Navigation::Back
        } else {
            Navigation::Stay
        }
    }

    fn takes_settings_files(&self) -> bool {
        true
    }
}
