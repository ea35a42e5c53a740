//! Choosing a TETR.IO settings file, and what came of it.

use downstack_engine::Handling;
use downstack_protocol::t;
use egui::Ui;

use crate::app::{Command, Context};
use crate::controls::Bindings;
use crate::draw::{AMBER, TEAL, space};
use crate::frame::Frame;
use crate::import::{FILE_ENDING, Import};
use crate::platform::OpenedFile;
use crate::screen::Screen;
use crate::ui::file_choice::{FileChoice, Wording};
use crate::ui::{self, Text};

const WIDTH: f32 = 640.0;

fn wording() -> Wording {
    Wording {
        path_label: t!("path-of-ttc-file"),
        list_title: t!("found-on-computer"),
        if_none_listed: t!("there-is-no-ttc-file"),
        verb: t!("import"),
    }
}

pub struct ImportScreen {
    files: FileChoice,
    /// What Undo goes back to, however many files follow.
    before: (Handling, Bindings),
    import: Option<Import>,
    /// With the latest file.
    problem: Option<String>,
}

impl ImportScreen {
    pub fn new(cx: &Context, file: Option<OpenedFile>) -> ImportScreen {
        let mut screen = ImportScreen {
            files: FileChoice::among(cx.platform.downloaded_files(FILE_ENDING)),
            before: (cx.settings.handling, cx.settings.keys.clone()),
            import: None,
            problem: None,
        };
        file.and_then(|file| screen.take_file(cx, file));
        screen
    }

    /// Returns whether the player is finished here.
    fn contents(&mut self, ui: &mut Ui, cx: &Context) -> bool {
        if let Some(problem) = &self.problem {
            ui::problem(ui, problem);
        }
        let Some(import) = &self.import else {
            ui::label(ui, t!("bring-your-handling-and-keys"));
            self.files.show(ui, cx, &wording());
            return false;
        };
        ui::label(ui, t!("your-settings-are-imported"));
        let buttons = |ui: &mut Ui| {
            (
                ui::first_focus(ui.add(ui::primary(t!("keep-them")))).clicked(),
                ui.button(t!("undo-import")).clicked(),
            )
        };
        let (keeps, undoes) = ui.horizontal(buttons).inner;
        if undoes {
            cx.edit_settings(|settings| {
                settings.handling = self.before.0;
                settings.keys = self.before.1.clone();
            });
            cx.toast(t!("your-handling-and-keys"));
        }
        ui.spacing_mut().item_spacing.y = space::TINY;
        for (title, colour, lines) in
            [(t!("taken"), TEAL, &import.taken), (t!("not-taken"), AMBER, &import.left)]
        {
            if !lines.is_empty() {
                ui.add_space(space::SMALL);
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
    fn show(&mut self, cx: &Context, frame: &mut Frame) {
        if ui::page(cx, frame, t!("import"), WIDTH, |ui| self.contents(ui, cx)) {
            cx.close();
        }
    }

    fn take_file(&mut self, cx: &Context, file: OpenedFile) -> Option<OpenedFile> {
        match Import::of(&file, &cx.settings, cx.is_browser()) {
            Ok(import) => {
                cx.send(Command::SetSettings(Box::new(import.settings.clone())));
                self.import = Some(import);
                self.problem = None;
            }
            Err(problem) => self.problem = Some(problem),
        }
        None
    }
}
