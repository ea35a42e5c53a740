//! A form's row for a number, which can be slid or typed. egui's own box would open no keyboard on a
//! phone.

use std::ops::RangeInclusive;

use downstack_protocol::{half_width, t};
use egui::emath::Numeric;
use egui::{Id, Slider, SliderClamping, Ui};

use super::{Field, Text, form_row};
use crate::app::Context;
use crate::draw::RED;

const FIELD_WIDTH: f32 = 80.0;
const LONGEST_NUMBER: usize = 12;

pub struct Number<'a> {
    label: &'static str,
    range: RangeInclusive<f64>,
    is_whole: bool,
    unit: &'a str,
    step: f64,
    is_logarithmic: bool,
}

/// What is in the field while it is typed in, and afterwards if it was no good.
#[derive(Clone)]
struct Draft {
    text: String,
    /// To go back to, or typing 400 would leave 40.
    before: f64,
    /// egui's count of frames, when it was last shown.
    shown_in: u64,
}

impl<'a> Number<'a> {
    pub fn new<T: Numeric>(label: &'static str, range: RangeInclusive<T>) -> Number<'a> {
        let range = range.start().to_f64()..=range.end().to_f64();
        Number { label, range, is_whole: T::INTEGRAL, unit: "", step: 0.0, is_logarithmic: false }
    }

    pub fn unit(self, unit: &'a str) -> Self {
        Number { unit, ..self }
    }

    /// Of the slider. Any number in between can be typed.
    pub fn step(self, step: f64) -> Self {
        Number { step, ..self }
    }

    pub fn logarithmic(self, is_logarithmic: bool) -> Self {
        Number { is_logarithmic, ..self }
    }

    /// Returns whether the value has changed.
    pub fn show<T: Numeric>(self, ui: &mut Ui, cx: &Context, value: &mut T) -> bool {
        let edited = self.edit(ui, cx, value.to_f64());
        let has_changed = edited != value.to_f64();
        *value = T::from_f64(edited);
        has_changed
    }

    /// Whether a field on the screen has text that is not a number it can take. A form is then not
    /// to be sent.
    pub fn is_any_wrong(egui: &egui::Context) -> bool {
        let wrong_in = egui.data(|data| data.get_temp::<u64>(Id::new("wrong number")));
        wrong_in.is_some_and(|pass| is_recent(egui, pass))
    }

    fn edit(&self, ui: &mut Ui, cx: &Context, mut value: f64) -> f64 {
        let (id, pass) = (ui.id().with(self.label), ui.ctx().cumulative_pass_nr());
        let mut draft = ui.data(|data| data.get_temp::<Draft>(id));
        ui.data_mut(|data| data.remove::<Draft>(id));
        draft.take_if(|draft| !is_recent(ui.ctx(), draft.shown_in));
        form_row(ui, self.label, |ui| {
            if ui.add(self.slider(&mut value)).changed() {
                draft = None;
            }
            self.field(ui, cx, &mut value, &mut draft);
            if !self.unit.is_empty() {
                ui.add(Text::note(self.unit).whole());
            }
        });
        let Some(draft) = draft else { return value };
        if !draft.text.trim().is_empty() && self.read(&draft.text).is_none() {
            ui.add(Text::note(self.problem()).colour(RED));
            ui.data_mut(|data| data.insert_temp(Id::new("wrong number"), pass));
        }
        ui.data_mut(|data| data.insert_temp(id, Draft { shown_in: pass, ..draft }));
        value
    }

    fn slider<'b>(&self, value: &'b mut f64) -> Slider<'b> {
        Slider::new(value, self.range.clone())
            .show_value(false)
            .clamping(SliderClamping::Edits)
            .logarithmic(self.is_logarithmic)
            .smallest_positive(if self.is_whole { 1.0 } else { 0.1 })
            .max_decimals(if self.is_whole { 0 } else { 2 })
            .step_by(self.step.max(if self.is_whole { 1.0 } else { 0.0 }))
    }

    fn field(&self, ui: &mut Ui, cx: &Context, value: &mut f64, draft: &mut Option<Draft>) {
        let shown = draft.as_ref().map_or_else(|| written(*value), |draft| draft.text.clone());
        let mut text = shown.clone();
        let field = Field::new(self.label, &mut text, LONGEST_NUMBER).hint("").numeric();
        let typed = field.leaving(ui, ui.available_width() - FIELD_WIDTH).show(ui, cx);
        let read = self.read(&text);
        let is_finished = !typed.response.has_focus() || typed.entered.is_some();
        let is_settled = is_finished && (read.is_some() || text.trim().is_empty());
        if text != shown {
            let before = draft.as_ref().map_or(*value, |draft| draft.before);
            *value = read.unwrap_or(before);
            *draft = Some(Draft { text, before, shown_in: 0 });
        }
        if is_settled {
            *draft = None;
            typed.response.surrender_focus();
        }
    }

    /// Many phones' keypads have a comma for the decimal point.
    fn read(&self, text: &str) -> Option<f64> {
        let digits = half_width(text.trim().trim_end_matches(self.unit).trim_end());
        let number: f64 = if self.is_whole {
            digits.parse::<u32>().ok()?.into()
        } else {
            digits.replace(',', ".").parse().ok()?
        };
        // The ends as they are shown, which is rounded.
        (rounded(*self.range.start())..=rounded(*self.range.end()))
            .contains(&number)
            .then_some(number)
    }

    fn problem(&self) -> String {
        let [least, most] = [self.range.start(), self.range.end()].map(|&end| written(end));
        if self.is_whole {
            t!("type-whole-number", least = least, most = most)
        } else {
            t!("type-number", least = least, most = most)
        }
    }
}

fn is_recent(egui: &egui::Context, pass: u64) -> bool {
    pass + 1 >= egui.cumulative_pass_nr()
}

fn rounded(number: f64) -> f64 {
    (number * 100.0).round() / 100.0
}

fn written(number: f64) -> String {
    crate::words::decimal(&rounded(number).to_string())
}
