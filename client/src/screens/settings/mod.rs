//! The settings, a page at a time. Each change takes effect and is saved at once.

mod account;
mod figures;
mod handling;
mod keys;
mod look;
mod own_data;
mod sound;
mod touch;

use downstack_protocol::t;
use egui::SidePanel;

use crate::address::Address;
use crate::app::Context;
use crate::frame::Frame;
use crate::navigation::Route;
use crate::screen::Screen;
use crate::ui::practice_well::PracticeWell;
use crate::ui::{self};

const WIDTH: f32 = 690.0;
/// A narrower screen has no room for the well.
const WIDTH_WITH_WELL: f32 = 900.0;

#[derive(Clone, Copy, Default, PartialEq, Hash)]
enum Page {
    Touch,
    #[default]
    Handling,
    Keys,
    Look,
    Figures,
    Sound,
    Account,
}

#[derive(Default)]
pub struct SettingsMenu {
    page: Page,
    well: PracticeWell,
    handling: handling::HandlingForm,
    keys: keys::Rebinder,
    look: look::LookPage,
    account: account::AccountPage,
}

impl SettingsMenu {
    pub fn new(cx: &Context) -> SettingsMenu {
        let page = if cx.is_touch() { Page::Touch } else { Page::Handling };
        SettingsMenu { page, ..SettingsMenu::default() }
    }
}

impl Screen for SettingsMenu {
    fn has_scenery(&self) -> bool {
        false
    }

    fn show(&mut self, cx: &Context, frame: &mut Frame) {
        let was_listening = self.keys.listen(cx, frame);
        let width = frame.egui.screen_rect().width();
        if width >= WIDTH_WITH_WELL && !cx.is_touch() {
            let panel = SidePanel::right("well").frame(egui::Frame::new()).resizable(false);
            let area = panel.exact_width(0.44 * width).show(frame.egui, |ui| ui.max_rect()).inner;
            let has_keys = !frame.widget_has_focus && !was_listening && !cx.controls.is_using_pad;
            let caption = if has_keys { t!("try-your-keys-here") } else { t!("press-esc-to-try") };
            if frame.widget_has_focus {
                frame.take_escape();
            }
            self.well.show(cx, frame, area, has_keys, caption);
        }
        ui::header(frame, "settings", WIDTH, |ui| {
            ui::title_row(ui, cx, t!("settings"));
            let pages = [
                (Page::Touch, t!("touch")),
                (Page::Handling, t!("handling")),
                (Page::Keys, t!("keys")),
                (Page::Look, t!("look")),
                (Page::Figures, t!("figures")),
                (Page::Sound, t!("sound")),
                (Page::Account, t!("account")),
            ];
            ui::choice(
                ui,
                &mut self.page,
                pages.into_iter().filter(|it| it.0 != Page::Touch || cx.is_touch()),
            );
        });
        ui::body(frame.egui, ("settings", self.page), WIDTH, |ui| {
            let is_offered = matches!(self.page, Page::Handling | Page::Keys);
            if is_offered && ui.button(t!("import-from-tetr-io")).clicked() {
                cx.push(Route::Import(None));
            }
            match self.page {
                Page::Touch => touch::show(ui, cx),
                Page::Handling => self.handling.show(ui, cx),
                Page::Keys => {
                    cx.edit_settings(|it| self.keys.show(ui, &mut it.keys, cx.platform.has_pad()))
                }
                Page::Look => cx.edit_settings(|it| self.look.show(ui, cx, &mut frame.canvas, it)),
                Page::Figures => cx.edit_settings(|it| figures::show(ui, it)),
                Page::Sound => cx.edit_settings(|it| sound::show(ui, cx, it)),
                Page::Account => self.account.show(ui, cx),
            }
        });
    }

    fn address(&self, cx: &Context) -> Option<Address> {
        cx.room_session.is_none().then_some(Address::Settings)
    }
}
