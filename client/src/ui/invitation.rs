//! What to pass on to friends: the address and the code, and a link and its QR code where those
//! lead to the game.

use downstack_link::{Destination, ServerAddress};
use downstack_protocol::tournament::TournamentCode;
use downstack_protocol::{RoomCode, t};
use egui::{Align, Layout, RichText, Sense, Ui, Vec2};

use crate::app::Context;
use crate::draw::{AMBER, TEAL};
use crate::navigation::Route;
use crate::online::Place;
use crate::stream::{Stream, Subject};
use crate::ui::{Qr, Text, card, note};
use crate::words;

const QR_POINTS: f32 = 168.0;

#[derive(Clone, Copy)]
pub enum Invited {
    ToRoom(RoomCode),
    ToTournament(TournamentCode),
}

impl Invited {
    fn is_hidden(self, cx: &Context) -> bool {
        matches!(self, Invited::ToRoom(_)) && cx.hides_code()
    }

    fn stream(self, cx: &Context) -> Stream {
        match self {
            Invited::ToRoom(code) => Stream::of(
                Subject::Room(code),
                cx.room_session.as_ref().and_then(|it| it.password.clone()),
            ),
            Invited::ToTournament(code) => Stream::of(Subject::Leader(code), None),
        }
    }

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
    pub fn show(&mut self, ui: &mut Ui, cx: &Context, invited: Invited) {
        if cx.is_alone() {
            note(ui, t!("game-is-on-your-computer"));
        } else if let Some(connection) = &cx.connection {
            let (address, place) = (connection.public_address(), connection.place.clone());
            card().show(ui, |ui| {
                ui.set_width(ui.available_width());
                self.show_offer(ui, cx, invited, address, &place);
            });
        }
    }

    fn show_offer(
        &mut self,
        ui: &mut Ui,
        cx: &Context,
        invited: Invited,
        address: ServerAddress,
        place: &Place,
    ) {
        let has_web_client = cx.has_web_client();
        match Offer::for_server(&address, has_web_client) {
            Offer::AddressAndCode => show_address_and_code(ui, cx, &address, invited),
            Offer::Link => show_link(ui, cx, &address, invited),
            Offer::LinkAndQrCode if invited.is_hidden(cx) => show_link(ui, cx, &address, invited),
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
                    ui.vertical(|ui| show_link(ui, cx, &address, invited));
                });
            }
        }
        if matches!(invited, Invited::ToRoom(_)) && (cx.settings.hide_room_code || !cx.hides_code())
        {
            cx.edit_settings(|it| ui.checkbox(&mut it.hide_room_code, t!("hide-room-code")));
        }
        if address.is_loopback() {
            let warning = t!("only-computer-can-reach-address");
            ui.add(Text::note(warning).colour(AMBER));
        }
        if !has_web_client && cx.frame_state.is_online() {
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

fn show_link(ui: &mut Ui, cx: &Context, address: &ServerAddress, invited: Invited) {
    let link = address.link(invited.destination());
    ui.label(t!("invite-friends"));
    ui.add(Text::note(cx.without_code(&link)).colour(TEAL));
    let others = match invited {
        Invited::ToRoom(code) => {
            vec![(t!("copy-watch-link"), address.link(Destination::Watch(code)))]
        }
        Invited::ToTournament(code) => vec![
            (t!("copy-projector-link"), address.link(Destination::Projector(code))),
            (t!("copy-results-link"), address.page(&words::page_of(code))),
        ],
    };
    ui.horizontal_wrapped(|ui| {
        for (label, link) in [(t!("copy-link"), link)].into_iter().chain(others) {
            if ui.button(label).clicked() {
                cx.copy(&link, t!("link-is-copied"));
            }
        }
        if ui.button(t!("stream-view")).clicked() {
            cx.push(Route::StreamLink(invited.stream(cx)));
        }
    });
}

fn show_address_and_code(ui: &mut Ui, cx: &Context, address: &ServerAddress, invited: Invited) {
    let (menu, code) = match invited {
        Invited::ToRoom(code) => (t!("join"), code.to_string()),
        Invited::ToTournament(code) => (t!("tournaments"), code.to_string()),
    };
    super::label(ui, t!("friends-open-downstack-choose-menu", menu = menu));
    for (label, value) in
        [(t!("server"), address.to_string()), (t!("code"), cx.without_code(&code))]
    {
        ui.horizontal_wrapped(|ui| {
            ui.label(label);
            ui.label(RichText::new(value).color(TEAL));
        });
    }
    if ui.button(t!("copy-servers-address")).clicked() {
        cx.copy(address.to_string(), t!("address-is-copied"));
    }
    if invited.is_hidden(cx) && ui.button(t!("copy-the-code")).clicked() {
        cx.copy(code, t!("code-is-copied"));
    }
    if let Invited::ToTournament(code) = invited {
        note(ui, t!("results-page", page = address.page(&words::page_of(code))));
        note(
            ui,
            t!(
                "for-projector-downstack-server-address",
                address = address.to_string(),
                code = code
            ),
        );
    }
}

fn how_to_add_web_client(place: &Place) -> &'static str {
    if *place == Place::Hosted {
        t!("browsers-cannot-join-because-build")
    } else {
        t!("browsers-cannot-join-because-server")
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
