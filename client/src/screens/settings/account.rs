//! Recent servers, and moving an account between devices.

use downstack_link::ServerAddress;
use downstack_protocol::is_token;

use crate::app::App;
use crate::draw::AMBER;
use crate::egui::Ui;
use crate::ui::widgets::{note, text_field};

#[derive(Default)]
pub struct Mover {
    pasted: String,
}

impl Mover {
    pub fn show(&mut self, ui: &mut Ui, app: &mut App) {
        note(
            ui,
            "Each server gives you an account on your first visit. To use it on another device, copy its key here and paste it there. Anyone with the key can play as you.",
        );
        if app.settings.servers.is_empty() {
            ui.label("You have not played on a server yet.");
        }
        for server in app.settings.servers.clone() {
            ui.horizontal_wrapped(|ui| {
                ui.colored_label(AMBER, &server);
                if let Some(token) = app
                    .accounts
                    .tokens
                    .get(&server)
                    .cloned()
                    .filter(|_| ui.button("Copy key").clicked())
                {
                    app.platform.copy(&format!("{token}@{server}"));
                    app.toast("The key is copied. Keep it secret.");
                }
                if ui.button("Hide from recent").clicked() {
                    app.settings.servers.retain(|other| *other != server);
                }
            });
        }
        ui.separator();
        let (_, entered) =
            text_field(ui, app, &mut self.pasted, "A key from another device", |field| {
                field.password(true).desired_width(f32::INFINITY)
            });
        if ui.button("Use this account").clicked() || entered {
            let said = self.adopt(app).unwrap_or_else(|| {
                "That is not an account key. Copy it again on the other device.".into()
            });
            app.toast(said);
        }
    }

    fn adopt(&mut self, app: &mut App) -> Option<String> {
        let (token, server) = self.pasted.trim().split_once('@')?;
        let server =
            app.platform.own_server().or(server.parse::<ServerAddress>().ok())?.to_string();
        is_token(token).then_some(())?;
        // The account that it replaces stays in the file, in case this was a mistake.
        if let Some(old) =
            app.accounts.tokens.insert(server.clone(), token.into()).filter(|old| old != token)
        {
            app.accounts
                .tokens
                .insert(format!("{server} (replaced, {})", app.accounts.tokens.len()), old);
        }
        app.settings.remember_server(server.clone());
        self.pasted.clear();
        Some(format!("You now play on {server} with that account."))
    }
}
