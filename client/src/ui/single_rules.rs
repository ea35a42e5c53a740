//! The single rules that a room may change, in players' units.

use downstack_engine::{Setting, TICKS_PER_SECOND};
use downstack_protocol::RoomSettings;
use egui::{Slider, SliderClamping, Ui};

use crate::ui;

/// The engine counts gravity in millionths of a row a tick.
const ROWS_A_SECOND: f64 = TICKS_PER_SECOND as f64 / 1e6;

struct Wording {
    label: &'static str,
    unit: &'static str,
    /// Players' units in one of the engine's.
    scale: f64,
}

fn wording(setting: Setting) -> Wording {
    let (label, unit, scale) = match setting {
        Setting::Gravity => ("Gravity", " rows/s", ROWS_A_SECOND),
        Setting::LockDelay => ("Lock delay", " frames", 1.0),
        Setting::Previews => ("Previews", " pieces", 1.0),
        Setting::Lookahead => ("Hidden pieces sent ahead", " pieces", 1.0),
        Setting::Hold => ("Hold", "", 1.0),
        Setting::GarbageDelay => ("Garbage delay", " frames", 1.0),
        Setting::GarbageCap => ("Most garbage at once", " lines", 1.0),
        Setting::GarbageMessiness => ("Chance the hole moves", "%", 1.0),
        Setting::GravityRampAfter => ("Gravity grows after", " s", 1.0),
        Setting::GravityRamp => ("Gravity gains, a minute", " rows/s", 60.0 * ROWS_A_SECOND),
        Setting::AttackRampAfter => ("Attack grows after", " s", 1.0),
        Setting::AttackRamp => ("Attack gains, a minute", "%", 6.0),
        Setting::PaceCap => ("Fastest pace allowed", " pieces/s", 1.0),
        Setting::LagWindow => ("Lag allowed", " frames", 1.0),
    };
    Wording { label, unit, scale }
}

/// Behind a box that says what they cost.
pub fn show_if_wanted(ui: &mut Ui, is_wanted: &mut bool, settings: &mut RoomSettings) {
    if ui.checkbox(is_wanted, "Change single rules (games are then unrated)").changed() {
        settings.changes.0.clear();
    }
    if *is_wanted {
        show(ui, settings);
    }
}

fn show(ui: &mut Ui, settings: &mut RoomSettings) {
    ui::note(ui, "There are 60 frames in a second.");
    for &setting in Setting::ALL {
        let usual = setting.value_in(&settings.rules.rules());
        let current = settings.changes.0.get(&setting).map(|&value| value as u32).or(usual);
        let chosen =
            ui::form_row(ui, wording(setting).label, |ui| edit(ui, setting, current, usual));
        match chosen.filter(|&value| Some(value) != usual) {
            Some(value) => settings.changes.0.insert(setting, value.into()),
            None => settings.changes.0.remove(&setting),
        };
    }
    if settings.has_changed_rules() && ui.button("Undo these changes").clicked() {
        settings.changes.0.clear();
    }
}

/// `None` is for a rule that the rule set has no number for, such as gravity by level.
fn edit(ui: &mut Ui, setting: Setting, current: Option<u32>, usual: Option<u32>) -> Option<u32> {
    let (Wording { unit, scale, .. }, range) = (wording(setting), setting.range());
    let Some(mut value) = current else {
        ui::note(ui, if setting == Setting::Gravity { "By level" } else { "None" });
        let modern = setting.value_in(&downstack_engine::RuleSet::Modern.rules());
        return modern.filter(|_| ui.button("Set").clicked()).or(usual);
    };
    if setting == Setting::Hold {
        ui::choice(ui, &mut value, [(1, "On"), (0, "Off")]);
        return Some(value);
    }
    let mut shown = f64::from(value) * scale;
    let slider = Slider::new(
        &mut shown,
        f64::from(*range.start()) * scale..=f64::from(*range.end()) * scale,
    )
    .clamping(SliderClamping::Edits)
    .logarithmic(*range.end() > 1000)
    .smallest_positive(scale.max(0.1))
    .custom_formatter(|shown, _| ((shown * 100.0).round() / 100.0).to_string())
    .suffix(unit);
    if ui.add(slider).changed() {
        value = ((shown / scale).round() as u32).clamp(*range.start(), *range.end());
    }
    Some(value)
}
