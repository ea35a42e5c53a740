//! The accounts on this device, and moving one between devices.

use std::collections::HashMap;

use downstack_link::SignInLink;
use downstack_protocol::{ToClient, ToServer, TokenStatus};
use egui::{Button, RichText, Ui};

use crate::app::App;
use crate::draw::{RED, TEAL};
use crate::navigation::Route;
use crate::online::{Place, THIS_COMPUTER};
use crate::ui::{self, Cell, Column, Field, LONGEST_LINK, Text, server_state};
use crate::words;

#[derive(Default)]
pub struct AccountPage {
    /// Servers and tokens, read once since that opens every file.
    stored: Option<Vec<(String, String)>>,
    /// What the server that we are connected to has said of each token.
    statuses: HashMap<String, Result<TokenStatus, String>>,
    /// Answers do not name their token, so one is checked at a time.
    checking: Option<String>,
    /// The welcome that those two belong to.
    welcome: u32,
    pasted: String,
    verdict: Option<Result<String, String>>,
}

impl AccountPage {
    /// Returns the screen to open, if any.
    pub fn show(&mut self, ui: &mut Ui, app: &mut App) -> Option<Route> {
        ui::note(
            ui,
            "Each server gives you an account on your first visit. Its sign-in link makes another device the same player.",
        );
        let saves_link = app.sign_in_link().is_some() && ui.button("My sign-in link").clicked();
        let mut route = saves_link.then_some(Route::SaveLink);
        if app.room_session.is_some() {
            ui::label(ui, "Leave the room to change accounts.");
        } else {
            route = self.paste_form(ui, app).or(route);
            ui.separator();
            self.stored_accounts(ui, app);
        }
        route
    }

    fn stored_accounts(&mut self, ui: &mut Ui, app: &mut App) {
        let stored =
            self.stored.get_or_insert_with(|| app.identity.all_accounts(&*app.platform)).clone();
        if !app.is_browser() {
            self.server_choice(ui, app, &stored);
        }
        let Some(server) = app.connection.as_ref().map(|connection| connection.place.name()) else {
            return ui::label(
                ui,
                if stored.is_empty() { "You have not played yet." } else { "Choose a server." },
            );
        };
        if server_state::show(ui, app) {
            // A page reaches one server, so whatever it has stored is that server's.
            let here = stored.into_iter().filter(|it| it.0 == server || app.is_browser());
            let tokens: Vec<String> = here.map(|(_, token)| token).collect();
            self.check_next(app, &tokens);
            self.list(ui, app, &server, &tokens);
        }
    }

    fn paste_form(&mut self, ui: &mut Ui, app: &mut App) -> Option<Route> {
        let field = Field::new("A sign-in link", &mut self.pasted, LONGEST_LINK).secret();
        let mut link = None;
        if field.show(ui, app).entered.is_some() | ui.button("Sign in").clicked() {
            link = SignInLink::find_in(&std::mem::take(&mut self.pasted));
            self.verdict = link.is_none().then(|| {
                Err("That is not a sign-in link. Copy it again on the other device.".into())
            });
        }
        match &self.verdict {
            Some(Ok(done)) => _ = ui.add(Text::new(done).colour(TEAL)),
            Some(Err(problem)) => _ = ui.add(Text::new(problem).colour(RED)),
            None => {}
        }
        link.map(Route::SignIn)
    }

    fn server_choice(&mut self, ui: &mut Ui, app: &mut App, stored: &[(String, String)]) {
        let mut servers: Vec<&str> = stored.iter().map(|account| account.0.as_str()).collect();
        servers.sort_unstable();
        servers.dedup();
        ui.horizontal_wrapped(|ui| {
            for server in servers {
                let is_current =
                    app.connection.as_ref().is_some_and(|it| it.place.name() == server);
                let button =
                    Button::new(RichText::new(server).small()).truncate().selected(is_current);
                if ui.add(button).clicked()
                    && let Some(place) = place_named(server)
                {
                    app.connect(&place);
                }
            }
        });
    }

    fn check_next(&mut self, app: &mut App, tokens: &[String]) {
        if std::mem::replace(&mut self.welcome, app.heard.welcomes) != app.heard.welcomes {
            self.checking = None;
            self.stored = None;
            self.statuses.clear();
        }
        for answer in app.answers.drain(..) {
            let status = match answer {
                ToClient::TokenStatus(status) => Ok(status),
                ToClient::Error(refusal) => Err(refusal.message),
                _ => continue,
            };
            self.statuses.extend(self.checking.take().map(|token| (token, status)));
        }
        if self.checking.is_none() {
            self.checking = tokens.iter().find(|it| !self.statuses.contains_key(*it)).cloned();
            if let Some(token) = &self.checking {
                app.send(ToServer::CheckToken { token: token.clone() });
            }
        }
    }

    /// Returns a sentence that says what was done.
    fn switch(&mut self, app: &mut App, server: &str, token: &str, name: &str) -> String {
        app.identity.accounts.switch_to(server, token);
        app.identity.adopt_name(&mut app.settings, name);
        if server != THIS_COMPUTER {
            app.settings.remember_server(server.into());
        }
        app.reconnect();
        format!("You now play on {server} as {name}. The account that you had stays in the list.")
    }

    fn list(&mut self, ui: &mut Ui, app: &mut App, server: &str, tokens: &[String]) {
        let in_use = app.identity.accounts.tokens.get(server);
        let row = |token: &String| {
            let status = self.statuses.get(token).and_then(|status| status.as_ref().ok());
            let is_unknown = status.is_some_and(|status| !status.known);
            let start: String = token.chars().take(4).collect();
            let name = status.and_then(|it| it.name.clone()).unwrap_or(format!("Key {start}…"));
            let about = words::dotted([
                status.and_then(|it| it.player).map(|player| format!("player #{player}")),
                is_unknown.then(|| "not known to this server".into()),
            ]);
            let switch = match in_use == Some(token) {
                true => Cell::Text(Text::note("in use").colour(TEAL)),
                false if is_unknown || status.is_none() => Cell::Empty,
                false => Cell::Button("Use", (token.clone(), name.clone())),
            };
            vec![Cell::Noted(Text::new(name), about, None), switch]
        };
        let columns = [Column::main("Accounts on this device"), Column::fixed("", 50.0)];
        if let Some((token, name)) = ui::table(ui, &columns, tokens.iter().map(row)) {
            self.verdict = Some(Ok(self.switch(app, server, &token, &name)));
        }
    }
}

fn place_named(server: &str) -> Option<Place> {
    if server == THIS_COMPUTER {
        Some(Place::Local)
    } else {
        server.parse().ok().map(Place::Remote)
    }
}
