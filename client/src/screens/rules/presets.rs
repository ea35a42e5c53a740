//! Saving the form under a name, and filling it in from one.

use downstack_protocol::{MAX_ROOM_NAME_CHARS, RoomOptions, clean_text, is_visible};
use egui::{Button, Ui};

use crate::app::App;
use crate::rule_presets::{FILE, MOST_PRESETS, RulePresets};
use crate::saved_file::SavedFile;
use crate::ui::{self, Cell, Column, Field};

pub struct Presets {
    file: SavedFile<RulePresets>,
    saved: RulePresets,
    name: String,
    remark: String,
}

enum Choice {
    Use(RoomOptions),
    Delete(String),
}

impl Presets {
    pub fn load(app: &mut App) -> Presets {
        let (file, saved, problem) = SavedFile::load(app.platform.storage(), FILE);
        app.report_all(problem);
        Presets { file, saved, name: String::new(), remark: String::new() }
    }

    /// Returns one to fill the form in from.
    pub fn show(&mut self, ui: &mut Ui, app: &mut App, form: RoomOptions) -> Option<RoomOptions> {
        let field = Field::new("Preset name", &mut self.name, MAX_ROOM_NAME_CHARS);
        if field.submit(ui, app, Button::new("Save preset"), 140.0) {
            self.remark = self.add(form);
        }
        ui::note(ui, &self.remark);
        let rows = self.saved.presets.iter().map(|(name, options)| {
            let uses = Cell::Button("Use", Choice::Use(options.clone()));
            vec![Cell::plain(name), uses, Cell::Button("Delete", Choice::Delete(name.clone()))]
        });
        let columns =
            [Column::main("Your presets"), Column::fixed("", 50.0), Column::fixed("", 70.0)];
        let choice =
            if self.saved.presets.is_empty() { None } else { ui::table(ui, &columns, rows) };
        if let Some(Choice::Delete(name)) = &choice {
            self.saved.presets.remove(name);
        }
        if let Err(problem) = self.file.save(app.platform.storage(), &mut self.saved) {
            app.toasts.add(problem);
        }
        if let Some(Choice::Use(options)) = choice { Some(options) } else { None }
    }

    /// Returns a sentence that says how it went.
    fn add(&mut self, form: RoomOptions) -> String {
        let (name, presets) = (clean_text(&self.name), &mut self.saved.presets);
        if !is_visible(&name) {
            return "Give the preset a name first.".into();
        } else if presets.len() >= MOST_PRESETS && !presets.contains_key(&name) {
            return format!("You can keep {MOST_PRESETS} presets. Delete one first.");
        }
        self.name.clear();
        let verb = if presets.insert(name.clone(), form).is_some() { "replaced" } else { "saved" };
        format!("The preset “{name}” is {verb}.")
    }
}
