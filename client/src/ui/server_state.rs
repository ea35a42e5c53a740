//! Why a list from the server is not there, and what to do about it.

use downstack_link::Failure;
use downstack_protocol::{ErrorCode, MAX_PASSWORD_CHARS, t};
use egui::Ui;

use super::field::Field;
use super::text::{label, note, problem};
use crate::app::{Command, Context, Query};
use crate::words;

/// Servers' passwords have no limit of their own.
pub const LONGEST_PASSWORD: usize = 4 * MAX_PASSWORD_CHARS;

/// Returns whether the server has let us in, although the connection may be down for the moment.
pub fn show(ui: &mut Ui, cx: &Context) -> bool {
    let Some(connection) = &cx.connection else { return false };
    let server = connection.place.label();
    match connection.failure.as_ref().map(|(failure, _)| failure.clone()) {
        None if connection.welcome.is_some() => return true,
        None => note(ui, t!("connecting")),
        Some(Failure::Unreachable(_)) => {
            problem(ui, t!("no-server-answers-at-server", server = server))
        }
        Some(Failure::OutdatedServer) => {
            problem(ui, t!("server-needs-updating"));
            label(ui, words::who_updates(&server));
            if ui.button(t!("connect-again")).clicked() {
                cx.send(Command::Reconnect);
            }
        }
        Some(Failure::Refused(refusal)) => {
            problem(ui, refusal.text());
            let is_asked = if refusal.code == ErrorCode::WrongPassword {
                ask_password(ui, cx, connection.place.name())
            } else {
                ui.button(t!("connect-again")).clicked()
            };
            if is_asked {
                cx.send(Command::Reconnect);
            }
        }
    }
    false
}

/// Returns whether it was given.
fn ask_password(ui: &mut Ui, cx: &Context, server: String) -> bool {
    let mut password = cx.server_passwords.get(&server).cloned().unwrap_or_default();
    let field = Field::new(t!("servers-password"), &mut password, LONGEST_PASSWORD).secret();
    let is_given = field.with_button(ui, cx, t!("go-in"));
    cx.send(Command::SetServerPassword { server, password });
    is_given
}

/// Why a query has no answer, if the server refused it.
pub fn show_problem<T: 'static>(ui: &mut Ui, query: &mut Query<T>) {
    if let Some(text) = query.problem() {
        problem(ui, text);
        if ui.button(t!("try-again")).clicked() {
            query.ask_again();
        }
    }
}
