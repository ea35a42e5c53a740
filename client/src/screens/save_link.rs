//! The account's sign-in link: saving it, scanning it, and replacing its key.

use downstack_link::SignInLink;
use downstack_protocol::ToServer;
use egui::{Sense, Ui, Vec2};

use crate::app::App;
use crate::draw::TEAL;
use crate::frame::Frame;
use crate::navigation::Navigation;
use crate::screen::Screen;
use crate::ui::{self, Qr, Question, Text, server_state};

const WIDTH: f32 = 560.0;
const QR_POINTS: f32 = 220.0;

pub struct SaveLink {
    /// As it was when the screen opened.
    first: Option<SignInLink>,
    /// The screen may be on a stream or a projector.
    is_revealed: bool,
    qr: Qr,
    question: Option<Question>,
}

impl SaveLink {
    pub fn new(app: &mut App) -> SaveLink {
        app.end_offer();
        SaveLink {
            first: app.sign_in_link(),
            is_revealed: false,
            qr: Qr::default(),
            question: None,
        }
    }

    fn offer(&mut self, ui: &mut Ui, app: &mut App, link: &SignInLink) {
        if self.first.as_ref().is_some_and(|first| first != link) {
            ui.add(
                Text::new(
                    "The key is replaced. Save this new link: the old one has stopped working.",
                )
                .colour(TEAL),
            );
        }
        ui::label(
            ui,
            "Open this link on any device to be the same player there. It also brings you back if this device forgets you.",
        );
        ui::note(ui, "Anyone who has it can play as you.");
        ui.horizontal_wrapped(|ui| {
            if ui.add(ui::primary("Copy the link")).clicked() {
                app.copy(ui.ctx(), &link.to_string(), "sign-in link");
            }
            if ui.button("Save a file").clicked() {
                save(app, link);
            }
            self.is_revealed ^= ui
                .button(if self.is_revealed { "Hide the QR code" } else { "Show a QR code" })
                .clicked();
        });
        if self.is_revealed {
            let (square, _) = ui.allocate_exact_size(Vec2::splat(QR_POINTS), Sense::hover());
            self.qr.paint(ui.painter(), square, link.to_string());
            ui.add(Text::note(link.to_string()).colour(TEAL));
        }
        if link.server.is_loopback() {
            ui::note(ui, "Only this computer can reach the link's address.");
        }
        if app.room_session.is_none() {
            ui.separator();
            ui::note(ui, "Has someone else seen the link?");
            if ui.button("Replace the key").clicked() {
                let detail = "Every other device is signed out, and the links that you have saved stop working. Your name, rating and records stay.";
                self.question = Some(Question::new(
                    "Replace the key?",
                    detail,
                    "Replace it",
                    ToServer::ReplaceToken,
                ));
            }
        }
    }
}

fn save(app: &mut App, link: &SignInLink) {
    let server: String = link
        .server
        .to_string()
        .chars()
        .map(|it| if it.is_ascii_alphanumeric() { it } else { '-' })
        .collect();
    let text = format!(
        "Open this link to play Downstack as {}. Anyone who has it can play as you.\n\n{link}\n",
        app.name()
    );
    let saved = app
        .platform
        .save_secret(&format!("downstack-{server}-player-{}.txt", app.frame_state.me), &text);
    app.toasts.add(saved.unwrap_or_else(|problem| problem));
}

impl Screen for SaveLink {
    fn show(&mut self, app: &mut App, frame: &mut Frame) -> Navigation {
        let goes_back =
            ui::header(frame, "link", WIDTH, |ui| ui::title_row(ui, "Your sign-in link"));
        ui::body(frame, "link", WIDTH, |ui| {
            if server_state::show(ui, app)
                && let Some(link) = app.sign_in_link()
            {
                self.offer(ui, app, &link);
            }
        });
        let is_asking = Question::show(&mut self.question, app, frame);
        if goes_back || (frame.escaped() && !is_asking) {
            Navigation::Back
        } else {
            Navigation::Stay
        }
    }
}
