//! The settings, a page at a time. Each change takes effect and is saved at once.

mod account;
mod handling;
mod keys;
mod look;

use egui::SidePanel;

use crate::app::App;
use crate::frame::Frame;
use crate::navigation::{Navigation, Route};
use crate::screen::Screen;
use crate::ui::practice_well::PracticeWell;
use crate::ui::{self};

const WIDTH: f32 = 560.0;
/// A narrower screen has no room for the well.
const WIDTH_WITH_WELL: f32 = 900.0;

#[derive(Clone, Copy, Default, PartialEq, Hash)]
enum Page {
    #[default]
    Handling,
    Keys,
    Look,
    Account,
}

#[derive(Default)]
pub struct SettingsMenu {
    page: Page,
    well: PracticeWell,
    handling: handling::HandlingForm,
    keys: keys::Rebinder,
    account: account::AccountPage,
}

impl Screen for SettingsMenu {
    fn show(&mut self, app: &mut App, frame: &mut Frame) -> Navigation {
        let was_listening = self.keys.listen(app, frame);
        let width = frame.egui.screen_rect().width();
        if width >= WIDTH_WITH_WELL && !app.is_touch() {
            let panel = SidePanel::right("well").frame(egui::Frame::new()).resizable(false);
            let area = panel.exact_width(0.44 * width).show(frame.egui, |ui| ui.max_rect()).inner;
            let has_keys = !frame.widget_has_focus && !was_listening;
            let caption =
                if has_keys { "Try your keys here" } else { "Press Esc to try your keys" };
            self.well.show(app, frame, area, has_keys, caption);
        }
        let goes_back = ui::header(frame, "settings", WIDTH, |ui| {
            let goes_back = ui::title_row(ui, "Settings");
            let pages = [
                (Page::Handling, "Handling"),
                (Page::Keys, "Keys"),
                (Page::Look, "Look"),
                (Page::Account, "Account"),
            ];
            ui::choice(ui, &mut self.page, pages);
            goes_back
        });
        let route = ui::body(frame, ("settings", self.page), WIDTH, |ui| {
            let is_offered = matches!(self.page, Page::Handling | Page::Keys);
            let imports = is_offered && ui.button("Import from TETR.IO").clicked();
            match self.page {
                Page::Handling => self.handling.show(ui, app),
                Page::Keys => self.keys.show(ui, app),
                Page::Look => look::show(ui, app),
                Page::Account => return self.account.show(ui, app),
            }
            imports.then_some(Route::Import(None))
        });
        if let Some(route) = route {
            Navigation::Push(route)
        } else if goes_back || (frame.escaped_twice() && !was_listening) {
            Navigation::Back
        } else {
            Navigation::Stay
        }
    }
}
