//! Why a list from the server is not there, and what to do about it.

use downstack_link::Failure;
use downstack_protocol::{ErrorCode, MAX_PASSWORD_CHARS};
use egui::{Button, Ui};

use super::field::Field;
use super::text::{label, note, problem};
use crate::app::App;
use crate::words;

/// Servers' passwords have no limit of their own.
pub const LONGEST_PASSWORD: usize = 4 * MAX_PASSWORD_CHARS;

/// Returns whether the server has let us in, although the connection may be down for the moment.
pub fn show(ui: &mut Ui, app: &mut App) -> bool {
    let Some(connection) = &app.connection else { return false };
    let server = connection.place.name();
    match connection.failure.as_ref().map(|(failure, _)| failure.clone()) {
        None if connection.welcome.is_some() => return true,
        None => note(ui, "Connecting…"),
        Some(Failure::Unreachable(_)) => {
            problem(ui, format!("No server answers at {server}. Trying again…"))
        }
        Some(Failure::OutdatedServer) => {
            problem(ui, words::OUTDATED_SERVER);
            label(ui, words::who_updates(&server));
            if ui.button("Connect again").clicked() {
                app.reconnect();
            }
        }
        Some(Failure::Refused(refusal)) => {
            problem(ui, refusal.message);
            let is_asked = if refusal.code == ErrorCode::WrongPassword {
                ask_password(ui, app, server)
            } else {
                ui.button("Connect again").clicked()
            };
            if is_asked {
                app.reconnect();
            }
        }
    }
    false
}

/// Returns whether it was given.
fn ask_password(ui: &mut Ui, app: &mut App, server: String) -> bool {
    let mut password = app.server_passwords.remove(&server).unwrap_or_default();
    let field = Field::new("The server's password", &mut password, LONGEST_PASSWORD).secret();
    let is_given = field.submit(ui, app, Button::new("Go in"), 80.0);
    app.server_passwords.insert(server, password);
    is_given
}
