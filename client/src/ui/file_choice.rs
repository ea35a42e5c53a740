//! Choosing a file. The shell opens it, as it does one that is dropped on any screen.

use egui::Ui;

use super::{Cell, Column, Field};
use crate::app::App;

const LONGEST_PATH: usize = 4096;

pub struct Wording {
    pub path_label: &'static str,
    pub list_title: &'static str,
    pub if_none_listed: &'static str,
    /// On each listed file's button.
    pub verb: &'static str,
}

pub struct FileChoice {
    /// Names and paths.
    listed: Vec<(String, String)>,
    path: String,
}

impl FileChoice {
    pub fn among(listed: Vec<(String, String)>) -> FileChoice {
        FileChoice { listed, path: String::new() }
    }

    pub fn show(&mut self, ui: &mut Ui, app: &mut App, wording: &Wording) {
        if !app.is_browser() {
            self.on_desktop(ui, app, wording);
        } else if super::first_focus(ui.add(super::primary("Choose a file"))).clicked() {
            app.platform.request_file(None);
        }
    }

    fn on_desktop(&mut self, ui: &mut Ui, app: &mut App, wording: &Wording) {
        let field = Field::new(wording.path_label, &mut self.path, LONGEST_PATH).first();
        let is_given = field.submit(ui, app, super::primary("Open"), 80.0);
        let path = self.path.trim().trim_matches(['"', '\'']);
        if is_given && !path.is_empty() {
            app.platform.request_file(Some(path));
        }
        if self.listed.is_empty() {
            return super::note(ui, wording.if_none_listed);
        }
        let rows = self
            .listed
            .iter()
            .map(|(name, path)| vec![Cell::plain(name), Cell::Button(wording.verb, path)]);
        let columns = [Column::main(wording.list_title), Column::fixed("", 72.0)];
        if let Some(path) = super::table(ui, &columns, rows) {
            app.platform.request_file(Some(path));
        }
    }
}
