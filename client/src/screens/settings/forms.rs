//! Handling, and look and sound.

use downstack_engine::{Handling, SoftDrop};
use egui::{Slider, Ui};

use crate::app::App;
use crate::draw::Palette;
use crate::settings::Settings;
use crate::sound::Sound;
use crate::ui::{choice, note};

pub fn handling(ui: &mut Ui, settings: &mut Settings) {
    ui.spacing_mut().slider_width = ui.available_width() - 190.0;
    let handling = &mut settings.handling;
    for (label, about, value, range) in [
        (
            "DAS",
            "From pressing a direction until it repeats.",
            &mut handling.das_ms,
            Handling::DAS_MS,
        ),
        (
            "ARR",
            "Between repeats. 0 goes straight to the wall.",
            &mut handling.arr_ms,
            Handling::ARR_MS,
        ),
        (
            "DCD",
            "Repeats pause this long after a turn or a new piece.",
            &mut handling.dcd_ms,
            Handling::DCD_MS,
        ),
    ] {
        ui.add(Slider::new(value, range).suffix(" ms").text(label));
        note(ui, about);
    }
    // One step past the fastest factor stands for instant.
    let instant = Handling::SOFT_DROP.end() + 1;
    let mut factor =
        if let SoftDrop::Factor(factor) = handling.soft_drop { factor } else { instant };
    let shown = |factor: f64, _| {
        if factor as u32 == instant { "instant".into() } else { format!("{factor}×") }
    };
    ui.add(
        Slider::new(&mut factor, *Handling::SOFT_DROP.start()..=instant)
            .custom_formatter(shown)
            .text("Soft drop"),
    );
    handling.soft_drop =
        if factor == instant { SoftDrop::Instant } else { SoftDrop::Factor(factor) };
    if ui.button("Use the defaults").clicked() {
        *handling = Handling::default();
    }
    ui.separator();
    ui.checkbox(&mut settings.prediction, "Show my keys at once (prediction)");
    note(ui, "Without it, each key shows only when the server has answered.");
}

pub fn look(ui: &mut Ui, app: &mut App) {
    let settings = &mut app.settings;
    ui.label("Colours");
    choice(ui, &mut settings.palette, Palette::ALL);
    ui.label("Colours under classic rules");
    choice(ui, &mut settings.classic_palette, Palette::ALL);
    ui.separator();
    ui.checkbox(&mut settings.ghost, "Ghost piece");
    ui.checkbox(&mut settings.grid, "Grid");
    ui.checkbox(&mut settings.reduced_motion, "Reduced motion");
    ui.checkbox(&mut settings.show_keys, "Show the keys in my next game");
    ui.spacing_mut().slider_width = ui.available_width() - 190.0;
    let volume = Slider::new(&mut settings.volume, 0..=100).step_by(5.0).suffix("%").text("Volume");
    if ui.add(volume).changed() {
        app.play(Sound::Lock);
    }
    if ui.checkbox(&mut app.is_full_screen.clone(), "Full screen").changed() {
        app.toggle_full_screen();
    }
    if cfg!(all(target_os = "linux", not(feature = "sound"))) {
        note(ui, "This build has no sound. Build it with --features sound.");
    }
}
