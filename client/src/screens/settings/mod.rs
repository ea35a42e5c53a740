//! The settings, a page at a time. Each change takes effect and is saved at once.

mod account;
mod keys;
mod trial;

use downstack_engine::{Handling, SoftDrop};

use crate::app::App;
use crate::draw::Palette;
use crate::egui::{Grid, Slider, Ui, vec2};
use crate::frame::Frame;
use crate::navigation::{Navigation, Screen};
use crate::settings::Settings;
use crate::sound::Sound;
use crate::ui::widgets::{card, choice, heading, note, scrolling};

const FORM_WIDTH: f32 = 500.0;

#[derive(Clone, Copy, Default, PartialEq)]
enum Page {
    #[default]
    Handling,
    Keys,
    Look,
    Account,
}

#[derive(Default)]
pub struct Menu {
    page: Page,
    trial: trial::Trial,
    keys: keys::Rebinder,
    account: account::Mover,
}

impl Screen for Menu {
    fn show(&mut self, app: &mut App, frame: &mut Frame) -> Option<Navigation> {
        let screen = frame.canvas.area;
        let left = ((screen.width() - 1060.0) / 2.0).max(10.0);
        let width = FORM_WIDTH.min(screen.width() - 56.0);
        let was_listening = self.keys.listen(app, frame);
        let beside = screen.shrink2(vec2(left, 10.0)).with_min_x(left + width + 44.0);
        if beside.width() > 200.0 {
            self.trial.show(app, frame, beside, !frame.widget_has_focus && !was_listening);
        }
        let form = |ui: &mut Ui| {
            ui.set_width(width);
            ui.set_height(screen.height() - 58.0);
            let goes_back = heading(ui, frame, "Settings");
            choice(
                ui,
                &mut self.page,
                [
                    (Page::Handling, "Handling"),
                    (Page::Keys, "Keys"),
                    (Page::Look, "Look and sound"),
                    (Page::Account, "Account"),
                ],
            );
            ui.separator();
            scrolling(ui, "settings", ui.available_height(), |ui| match self.page {
                Page::Handling => handling(ui, &mut app.settings),
                Page::Keys => self.keys.show(ui, &mut app.settings.keys),
                Page::Look => look(ui, app),
                Page::Account => self.account.show(ui, app),
            });
            goes_back
        };
        let area = crate::ui::widgets::area("settings").fixed_pos([left, 10.0]);
        let goes_back = area.show(frame.egui, |ui| card().show(ui, form).inner).inner;
        // Esc first hands the keys from the form to the well.
        let was_claimed = was_listening || (frame.escaped() && frame.widget_has_focus);
        (goes_back && !was_claimed).then_some(Navigation::Home)
    }
}

fn handling(ui: &mut Ui, settings: &mut Settings) {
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

fn look(ui: &mut Ui, app: &mut App) {
    let settings = &mut app.settings;
    ui.label("Colours");
    choice(ui, &mut settings.palette, Palette::ALL);
    ui.label("Colours under classic rules");
    choice(ui, &mut settings.classic_palette, Palette::ALL);
    ui.separator();
    ui.checkbox(&mut settings.ghost, "Ghost piece");
    ui.checkbox(&mut settings.grid, "Grid");
    ui.checkbox(&mut settings.reduced_motion, "Reduced motion");
    ui.checkbox(&mut settings.full_screen, "Full screen");
    ui.checkbox(&mut settings.show_keys, "Show the keys in my next game");
    let volume = Grid::new("sound").show(ui, |ui| {
        ui.add(Slider::new(&mut settings.volume, 0..=100).step_by(5.0).suffix("%").text("Volume"))
    });
    if volume.inner.changed() {
        app.play(Sound::Lock);
    }
    if cfg!(all(target_os = "linux", not(feature = "sound"))) {
        note(ui, "This build has no sound. Build it with --features sound.");
    }
}
