//! Look and sound.

use egui::{Slider, Ui};

use crate::app::App;
use crate::draw::Palette;
use crate::settings::Settings;
use crate::sound::Sound;
use crate::ui::{choice, note};

pub fn show(ui: &mut Ui, app: &mut App) {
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
    if Settings::CAN_DROP_VSYNC && !app.is_browser() {
        vsync(ui, &mut app.settings);
    }
    if cfg!(all(target_os = "linux", not(feature = "sound"))) {
        note(ui, "This build has no sound. Build it with --features sound.");
    }
}

fn vsync(ui: &mut Ui, settings: &mut Settings) {
    ui.checkbox(&mut settings.vsync, "Vsync");
    note(
        ui,
        "Without it keys are timed more exactly, and the picture may tear. A change takes effect when the game next starts.",
    );
    if !settings.vsync {
        let cap = Slider::new(&mut settings.frame_cap, Settings::FRAME_CAP).logarithmic(true);
        ui.add(cap.text("Frame cap"));
    }
}
