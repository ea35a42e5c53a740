//! What to pass on to friends: the address and the code, and a link and its QR code where those
//! lead to the game.

use downstack_link::{Invitation, ServerAddress};
use downstack_protocol::{RoomCode, RoomInfo};
use egui::{Color32, Mesh, Rect, RichText, Sense, Ui, Vec2, vec2};
use qrcode::{Color, QrCode};

use crate::app::App;
use crate::draw::{AMBER, NIGHT, TEAL};
use crate::online::Place;
use crate::ui::{Text, card, note};

const QR_POINTS: f32 = 148.0;
/// The blank border that scanners need, in modules.
const QUIET_ZONE: usize = 4;

/// The QR code is kept, because making one takes milliseconds.
#[derive(Default)]
pub struct Card(Option<(String, QrCode)>);

impl Card {
    pub fn show(&mut self, ui: &mut Ui, app: &mut App, room: &RoomInfo) {
        if app.is_alone() {
            note(
                ui,
                "This game is on your computer alone. To play with friends, choose Host in the main menu.",
            );
        } else if let Some(connection) = &app.connection {
            let (address, place) = (connection.public_address(), connection.place.clone());
            card().show(ui, |ui| {
                ui.set_width(ui.available_width());
                self.show_offer(ui, app, room, address, &place);
            });
        }
    }

    fn show_offer(
        &mut self,
        ui: &mut Ui,
        app: &mut App,
        room: &RoomInfo,
        address: ServerAddress,
        place: &Place,
    ) {
        let has_web_client = app.has_web_client();
        match Offer::for_server(&address, has_web_client) {
            Offer::AddressAndCode => show_address_and_code(ui, app, &address, room.room),
            Offer::Link => show_link(ui, app, &address, room.room),
            Offer::LinkAndQrCode => {
                ui.horizontal_top(|ui| {
                    self.show_qr_code(ui, address.link_to(Invitation::Join(room.room)));
                    ui.vertical(|ui| show_link(ui, app, &address, room.room));
                });
            }
        }
        if address.is_loopback() {
            let warning = "Only this computer can reach that address.";
            ui.label(RichText::new(warning).small().color(AMBER));
        }
        if has_web_client == Some(false) {
            note(ui, how_to_add_web_client(place));
        }
    }

    fn show_qr_code(&mut self, ui: &mut Ui, link: String) {
        if self.0.as_ref().is_none_or(|made| made.0 != link) {
            self.0 = QrCode::new(&link).ok().map(|code| (link, code));
        }
        self.0.iter().for_each(|made| draw_qr(ui, &made.1));
    }
}

#[derive(Debug, PartialEq)]
enum Offer {
    AddressAndCode,
    /// The link works in a browser on this computer, but a phone that scanned it would find nothing.
    Link,
    LinkAndQrCode,
}

impl Offer {
    fn for_server(address: &ServerAddress, has_web_client: Option<bool>) -> Offer {
        match has_web_client {
            Some(true) if address.is_loopback() => Offer::Link,
            Some(true) => Offer::LinkAndQrCode,
            Some(false) | None => Offer::AddressAndCode,
        }
    }
}

fn show_link(ui: &mut Ui, app: &mut App, address: &ServerAddress, code: RoomCode) {
    ui.label("Invite friends");
    ui.add(Text::note(address.link_to(Invitation::Join(code))).colour(TEAL));
    ui.horizontal_wrapped(|ui| {
        for (label, invitation) in
            [("Copy link", Invitation::Join(code)), ("Copy watch link", Invitation::Watch(code))]
        {
            if ui.button(label).clicked() {
                app.copy(ui.ctx(), &address.link_to(invitation), "link");
            }
        }
    });
}

fn show_address_and_code(ui: &mut Ui, app: &mut App, address: &ServerAddress, code: RoomCode) {
    ui.label("Friends open Downstack, choose Join and enter:");
    for (label, value) in [("Server", address.to_string()), ("Code", code.to_string())] {
        ui.horizontal_wrapped(|ui| {
            ui.label(label);
            ui.label(RichText::new(value).color(TEAL));
        });
    }
    if ui.button("Copy the server's address").clicked() {
        app.copy(ui.ctx(), &address.to_string(), "address");
    }
}

fn how_to_add_web_client(place: &Place) -> &'static str {
    if *place == Place::Hosted {
        "Browsers cannot join, because this build of the game has no web client. To add one, run \
         “cargo web” and build the game again."
    } else {
        "Browsers cannot join, because this server has no web client. Its owner can add one by \
         starting it with “cargo host”."
    }
}

fn draw_qr(ui: &mut Ui, code: &QrCode) {
    let (modules, scale) = (code.width() + 2 * QUIET_ZONE, ui.pixels_per_point());
    let side = (QR_POINTS * scale / modules as f32).round().max(2.0) / scale;
    let (rect, _) = ui.allocate_exact_size(Vec2::splat(side * modules as f32), Sense::hover());
    let corner = (rect.min * scale).round() / scale;
    // A mesh, so that smoothed edges leave no seams between the modules.
    let mut mesh = Mesh::default();
    mesh.add_colored_rect(Rect::from_min_size(corner, rect.size()), Color32::WHITE);
    for (index, _) in
        code.to_colors().into_iter().enumerate().filter(|module| module.1 == Color::Dark)
    {
        let place = vec2(
            (index % code.width() + QUIET_ZONE) as f32,
            (index / code.width() + QUIET_ZONE) as f32,
        );
        mesh.add_colored_rect(Rect::from_min_size(corner + side * place, Vec2::splat(side)), NIGHT);
    }
    ui.painter().add(mesh);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_leads_to_the_game_is_offered() {
        for (address, has_web_client, offer) in [
            ("192.168.1.23", Some(true), Offer::LinkAndQrCode),
            ("192.168.1.23", Some(false), Offer::AddressAndCode),
            ("192.168.1.23", None, Offer::AddressAndCode),
            ("localhost", Some(true), Offer::Link),
            ("localhost", Some(false), Offer::AddressAndCode),
        ] {
            assert_eq!(Offer::for_server(&address.parse().unwrap(), has_web_client), offer);
        }
    }
}
