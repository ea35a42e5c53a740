//! What to pass on to friends: the address, the code, a link and its QR code.

use downstack_link::Invitation;
use downstack_protocol::RoomInfo;
use qrcode::{Color, QrCode};

use crate::app::App;
use crate::draw::{AMBER, NIGHT, TEAL};
use crate::egui::{Color32, Mesh, Rect, RichText, Sense, Ui, Vec2, vec2};
use crate::screens::widgets::note;
use crate::session::{Place, Session};

const QR_POINTS: f32 = 148.0;
/// The blank border that scanners need, in modules.
const QUIET_ZONE: usize = 4;

/// The QR code is kept, because making one takes milliseconds.
#[derive(Default)]
pub struct Card(Option<(String, QrCode)>);

impl Card {
    pub fn show(&mut self, ui: &mut Ui, app: &mut App, session: &Session, room: &RoomInfo) {
        if session.place == Place::Local {
            note(
                ui,
                "This game is on your computer alone. To play with friends, choose Host in the main menu.",
            );
            return;
        }
        let address = session.public_address();
        let link = address.link_to(Invitation::Join(room.room));
        if self.0.as_ref().is_none_or(|made| made.0 != link) {
            self.0 = QrCode::new(&link).ok().map(|code| (link.clone(), code));
        }
        ui.horizontal_top(|ui| {
            self.0.iter().for_each(|made| draw_qr(ui, &made.1));
            ui.vertical(|ui| {
                ui.label(format!("Server {address}"));
                ui.label(RichText::new(&link).small().color(TEAL));
                ui.horizontal_wrapped(|ui| {
                    for (label, invitation) in [
                        ("Copy link", Invitation::Join(room.room)),
                        ("Copy watch link", Invitation::Watch(room.room)),
                    ] {
                        if ui.button(label).clicked() {
                            app.platform.copy(&address.link_to(invitation));
                            app.toast("The link is copied.");
                        }
                    }
                });
                if address.is_loopback() {
                    ui.label(
                        RichText::new("Only this computer can reach that address.")
                            .small()
                            .color(AMBER),
                    );
                }
            });
        });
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
