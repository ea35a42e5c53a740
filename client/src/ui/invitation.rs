//! What to pass on to friends: the address and the code, and a link and its QR code where those
//! lead to the game.

use downstack_link::{Destination, ServerAddress};
use downstack_protocol::RoomCode;
use downstack_protocol::tournament::TournamentCode;
use egui::{Align, Layout, RichText, Sense, Ui, Vec2};

use crate::app::App;
use crate::draw::{AMBER, TEAL};
use crate::online::Place;
use crate::ui::{Qr, Text, card, note};
use crate::words;

const QR_POINTS: f32 = 168.0;

#[derive(Clone, Copy)]
pub enum Invited {
    ToRoom(RoomCode),
    ToTournament(TournamentCode),
}

impl Invited {
    fn destination(self) -> Destination {
        match self {
            Invited::ToRoom(code) => Destination::Join(code),
            Invited::ToTournament(code) => Destination::Tournament(code),
        }
    }
}

#[derive(Default)]
pub struct Card(Qr);

impl Card {
    pub fn show(&mut self, ui: &mut Ui, app: &mut App, invited: Invited) {
        if app.is_alone() {
            note(
                ui,
                "This game is on your computer alone. To play with friends, choose Host in the main menu.",
            );
        } else if let Some(connection) = &app.connection {
            let (address, place) = (connection.public_address(), connection.place.clone());
            card().show(ui, |ui| {
                ui.set_width(ui.available_width());
                self.show_offer(ui, app, invited, address, &place);
            });
        }
    }

    fn show_offer(
        &mut self,
        ui: &mut Ui,
        app: &mut App,
        invited: Invited,
        address: ServerAddress,
        place: &Place,
    ) {
        let has_web_client = app.has_web_client();
        match Offer::for_server(&address, has_web_client) {
            Offer::AddressAndCode => show_address_and_code(ui, app, &address, invited),
            Offer::Link => show_link(ui, app, &address, invited),
            Offer::LinkAndQrCode => {
                let is_narrow = ui.available_width() < 2.0 * QR_POINTS + 20.0;
                let layout = if is_narrow {
                    Layout::top_down(Align::Min)
                } else {
                    Layout::left_to_right(Align::Min)
                };
                ui.with_layout(layout, |ui| {
                    let (rect, _) = ui.allocate_exact_size(Vec2::splat(QR_POINTS), Sense::hover());
                    self.0.paint(ui.painter(), rect, address.link(invited.destination()));
                    ui.vertical(|ui| show_link(ui, app, &address, invited));
                });
            }
        }
        if address.is_loopback() {
            let warning = "Only this computer can reach that address.";
            ui.label(RichText::new(warning).small().color(AMBER));
        }
        if !has_web_client && app.frame_state.is_online() {
            note(ui, how_to_add_web_client(place));
        }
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
    fn for_server(address: &ServerAddress, has_web_client: bool) -> Offer {
        match has_web_client {
            true if address.is_loopback() => Offer::Link,
            true => Offer::LinkAndQrCode,
            false => Offer::AddressAndCode,
        }
    }
}

fn show_link(ui: &mut Ui, app: &mut App, address: &ServerAddress, invited: Invited) {
    let link = address.link(invited.destination());
    ui.label("Invite friends");
    ui.add(Text::note(&link).colour(TEAL));
    let others = match invited {
        Invited::ToRoom(code) => vec![("Copy watch link", address.link(Destination::Watch(code)))],
        Invited::ToTournament(code) => vec![
            ("Copy projector link", address.link(Destination::Projector(code))),
            ("Copy results link", address.page(&words::page_of(code))),
        ],
    };
    ui.horizontal_wrapped(|ui| {
        for (label, link) in [("Copy link", link)].into_iter().chain(others) {
            if ui.button(label).clicked() {
                app.copy(ui.ctx(), &link, "link");
            }
        }
    });
}

fn show_address_and_code(ui: &mut Ui, app: &mut App, address: &ServerAddress, invited: Invited) {
    let (menu, code) = match invited {
        Invited::ToRoom(code) => ("Join", code.to_string()),
        Invited::ToTournament(code) => ("Tournaments", code.to_string()),
    };
    ui.label(format!("Friends open Downstack, choose {menu} and enter:"));
    for (label, value) in [("Server", address.to_string()), ("Code", code)] {
        ui.horizontal_wrapped(|ui| {
            ui.label(label);
            ui.label(RichText::new(value).color(TEAL));
        });
    }
    if ui.button("Copy the server's address").clicked() {
        app.copy(ui.ctx(), &address.to_string(), "address");
    }
    if let Invited::ToTournament(code) = invited {
        note(ui, format!("Results: {}", address.page(&words::page_of(code))));
        note(ui, format!("For a projector: downstack --server {address} --projector {code}"));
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_leads_to_the_game_is_offered() {
        for (address, has_web_client, offer) in [
            ("192.168.1.23", true, Offer::LinkAndQrCode),
            ("192.168.1.23", false, Offer::AddressAndCode),
            ("localhost", true, Offer::Link),
            ("localhost", false, Offer::AddressAndCode),
        ] {
            assert_eq!(Offer::for_server(&address.parse().unwrap(), has_web_client), offer);
        }
    }
}
