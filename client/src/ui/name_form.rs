//! Choosing a name.

use downstack_protocol::{MAX_NAME_CHARS, Name};
use egui::Ui;

use super::buttons::primary;
use super::field::Field;
use super::text::problem;
use crate::app::App;
use crate::settings::DEFAULT_NAME;

#[derive(Default)]
pub struct NameForm {
    typed: String,
    problem: Option<String>,
}

impl NameForm {
    pub fn new(app: &App) -> NameForm {
        let typed = Some(app.name()).filter(|name| name != DEFAULT_NAME).unwrap_or_default();
        NameForm { typed, problem: None }
    }

    /// Returns whether a name was taken.
    pub fn show(&mut self, ui: &mut Ui, app: &mut App, button: &str, takes_keyboard: bool) -> bool {
        let before = self.typed.clone();
        let row = ui.horizontal(|ui| {
            let field = Field::new("Your name", &mut self.typed, MAX_NAME_CHARS).leaving(ui, 90.0);
            let typed = if takes_keyboard { field.first() } else { field }.show(ui, app);
            let is_given = ui.add(primary(button)).clicked() || typed.entered.is_some();
            (is_given, typed.response)
        });
        let (is_given, field) = row.inner;
        self.problem.take_if(|_| self.typed != before);
        if is_given {
            self.problem = match self.typed.parse::<Name>() {
                Ok(name) if name.as_str() == DEFAULT_NAME => {
                    Some(format!("“{DEFAULT_NAME}” is for people with no name. Choose your own."))
                }
                Ok(name) => {
                    app.rename(&name);
                    field.surrender_focus();
                    None
                }
                Err(refusal) => Some(refusal.message),
            };
        }
        if let Some(text) = &self.problem {
            problem(ui, text);
        }
        is_given && self.problem.is_none()
    }
}
