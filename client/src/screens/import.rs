//! Choosing a TETR.IO settings file, and what came of it.

use downstack_engine::Handling;
use egui::Ui;

use crate::app::App;
use crate::controls::Bindings;
use crate::draw::{AMBER, TEAL};
use crate::frame::Frame;
use crate::import::{FILE_ENDING, Import};
use crate::navigation::Navigation;
use crate::platform::OpenedFile;
use crate::screen::Screen;
use crate::ui::file_choice::{FileChoice, Wording};
use crate::ui::{self, Text};

const WIDTH: f32 = 640.0;
const WORDING: Wording = Wording {
    path_label: "The path of a .ttc file",
    list_title: "Found on this computer",
    if_none_listed: "There is no .ttc file in your downloads, desktop, documents or home folder.",
    verb: "Import",
};

pub struct ImportScreen {
    files: FileChoice,
    /// What Undo goes back to, however many files follow.
    before: (Handling, Bindings),
    import: Option<Import>,
    /// With the latest file.
    problem: Option<String>,
}

impl ImportScreen {
    pub fn new(app: &mut App, file: Option<OpenedFile>) -> ImportScreen {
        let mut screen = ImportScreen {
            files: FileChoice::among(app.platform.downloaded_files(FILE_ENDING)),
            before: (app.settings.handling, app.settings.keys.clone()),
            import: None,
            problem: None,
        };
        file.and_then(|file| screen.take_file(app, file));
        screen
    }

    /// Returns whether the player is finished here.
    fn contents(&mut self, ui: &mut Ui, app: &mut App) -> bool {
        if let Some(problem) = &self.problem {
            ui::problem(ui, problem);
        }
        let Some(import) = &self.import else {
            ui::label(
                ui,
                "Bring your handling and keys from TETR.IO. Export your settings there, and open the .ttc file here or drop it on the game.",
            );
            self.files.show(ui, app, &WORDING);
            return false;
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
            (app.settings.handling, app.settings.keys) = self.before.clone();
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
            for line in lines {
                ui::note(ui, line);
            }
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

    fn take_file(&mut self, app: &mut App, file: OpenedFile) -> Option<OpenedFile> {
        match Import::of(&file, &app.settings, app.is_browser()) {
            Ok(import) => {
                app.settings = import.settings.clone();
                self.import = Some(import);
                self.problem = None;
            }
            Err(problem) => self.problem = Some(problem),
        }
        None
    }
}
