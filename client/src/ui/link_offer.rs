//! The offer to save a sign-in link, which is made once a player has something to lose.

use egui::Ui;

use super::buttons::small_button;
use super::text::Text;
use crate::app::App;
use crate::draw::TEAL;

/// Returns whether it was accepted.
pub fn show(ui: &mut Ui, app: &mut App) -> bool {
    if !app.offers_sign_in_link() {
        return false;
    }
    ui.add(Text::note("Only this device knows that you are you. A sign-in link keeps your rating and records safe.").colour(TEAL));
    let buttons = |ui: &mut Ui| {
        let [save, decline] = ["Save a link", "No thanks"].map(|label| {
            let button = small_button(ui, label);
            ui.add(button).clicked()
        });
        if decline {
            app.end_offer();
        }
        save
    };
    ui.horizontal_wrapped(buttons).inner
}
