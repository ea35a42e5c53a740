//! The state of the connection, and toasts.

use downstack_link::Status;
use egui::{Align2, Color32, Margin, Order, TopBottomPanel};

use super::page::card;
use super::text::{Text, label};
use crate::app::App;
use crate::draw::{AMBER, Face, NIGHT, RED};
use crate::frame::Frame;
use crate::words;

/// What is wrong with the connection, or soon will be.
pub fn warning(app: &App) -> Option<(String, Color32)> {
    let connection = app.connection.as_ref()?;
    Some(match (app.frame_state.status.as_ref()?, connection.shutdown) {
        (Status::Reconnecting, _) if connection.has_closed => {
            ("Waiting for the server to come back…".into(), RED)
        }
        (Status::Reconnecting, _) => ("Connection lost. Reconnecting…".into(), RED),
        (Status::Online, Some(shutdown)) => {
            let left = words::seconds((shutdown.at - app.time).max(0.0).ceil());
            let after = if shutdown.keeps_rooms { " Rounds go on after it." } else { "" };
            (format!("The server stops within {left}.{after}"), AMBER)
        }
        _ => return None,
    })
}

pub fn banner(app: &App, frame: &Frame) {
    let Some((text, colour)) = warning(app) else { return };
    let strip = egui::Frame::new().fill(colour).inner_margin(Margin::symmetric(12, 5));
    TopBottomPanel::top("banner").frame(strip).show(frame.egui, |ui| {
        ui.vertical_centered(|ui| ui.add(Text::new(text).face(Face::Text(16.0)).colour(NIGHT)));
    });
}

/// After the screen, so that they keep clear of its chat and its bars.
pub fn toasts(app: &mut App, frame: &Frame) {
    let screen = frame.egui.available_rect();
    let most = if screen.height() < 500.0 { 1 } else { 3 };
    let toasts = app.toasts.due(app.time, most);
    if toasts.is_empty() {
        return;
    }
    let area = egui::Area::new("toasts".into()).order(Order::Tooltip).interactable(false);
    area.fade_in(false).constrain_to(screen).anchor(Align2::CENTER_BOTTOM, [0.0, -8.0]).show(
        frame.egui,
        |ui| {
            ui.set_max_width(screen.width().min(680.0) - 24.0);
            for toast in toasts {
                card().inner_margin(9).stroke((1.0, AMBER)).show(ui, |ui| label(ui, &toast.text));
            }
        },
    );
}
