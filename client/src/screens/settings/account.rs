//! The accounts on this device, and moving one between devices.

use std::collections::HashMap;

use downstack_protocol::{ToClient, ToServer, TokenStatus, is_token};
use egui::{Button, RichText, Ui};

use crate::app::App;
use crate::draw::{RED, TEAL};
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
    /// A pasted token, until the server has said whether it knows it.
    candidate: Option<String>,
    verdict: Option<Result<String, String>>,
}

enum Choice {
    Use(String),
    Copy(String),
}

impl AccountPage {
    pub fn show(&mut self, ui: &mut Ui, app: &mut App) {
        ui::note(
            ui,
            "Each server gives you an account on your first visit. To use it on another device, copy its key here and paste it there. Anyone with the key can play as you.",
        );
        if app.visit.is_some() {
            return ui::label(ui, "Leave the room to change accounts.");
        }
        self.paste_form(ui, app);
        ui.separator();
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
            self.settle_candidate(app, &server);
            self.list(ui, app, &server, &tokens);
        }
    }

    fn paste_form(&mut self, ui: &mut Ui, app: &mut App) {
        let field =
            Field::new("A key from another device", &mut self.pasted, LONGEST_LINK).secret();
        if field.show(ui, app).entered.is_some() | ui.button("Use this account").clicked() {
            let key = parse_key(&self.pasted);
            self.verdict = key.is_none().then(|| {
                Err("That is not an account key. Copy it again on the other device.".into())
            });
            if let Some((token, place)) = key {
                self.statuses.remove(&token);
                self.candidate = Some(token);
                app.connect(&place);
            }
        }
        match &self.verdict {
            Some(Ok(done)) => _ = ui.add(Text::new(done).colour(TEAL)),
            Some(Err(problem)) => _ = ui.add(Text::new(problem).colour(RED)),
            None if self.candidate.is_some() => ui::note(ui, "Checking the key…"),
            None => {}
        }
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
                    self.candidate = None;
                    app.connect(&place);
                }
            }
        });
    }

    fn check_next(&mut self, app: &mut App, tokens: &[String]) {
        if std::mem::replace(&mut self.welcome, app.heard.welcomes) != app.heard.welcomes {
            (self.checking, self.stored) = (None, None);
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
        if self.checking.is_none() && !app.is_on_old_server() {
            self.checking = self
                .candidate
                .iter()
                .chain(tokens)
                .find(|it| !self.statuses.contains_key(*it))
                .cloned();
            self.checking
                .iter()
                .for_each(|token| app.send(ToServer::CheckToken { token: token.clone() }));
        }
    }

    fn settle_candidate(&mut self, app: &mut App, server: &str) {
        let Some(token) = self.candidate.clone() else { return };
        self.verdict = Some(match self.statuses.get(&token) {
            Some(Ok(status)) if !status.known => {
                Err(format!("{server} knows no account with that key. Nothing was changed."))
            }
            Some(Err(problem)) => {
                Err(format!("The key could not be checked, and nothing was changed. {problem}"))
            }
            None if !app.is_on_old_server() => return,
            _ => Ok(self.switch(app, server, &token)),
        });
        self.candidate = None;
    }

    /// Returns a sentence that says what was done.
    fn switch(&mut self, app: &mut App, server: &str, token: &str) -> String {
        let name = self.statuses.get(token).and_then(|status| status.as_ref().ok()?.name.clone());
        app.identity.accounts.switch_to(server, token);
        name.iter().for_each(|name| app.identity.adopt_name(&mut app.settings, name));
        if server != THIS_COMPUTER {
            app.settings.remember_server(server.into());
        }
        app.reconnect();
        self.pasted.clear();
        match name {
            Some(name) => format!(
                "You now play on {server} as {name}. The account that you had stays in the list."
            ),
            None => format!(
                "{server} is too old to check keys. You now play with that one, and yours stays in the list."
            ),
        }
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
                false if is_unknown || (status.is_none() && !app.is_on_old_server()) => Cell::Empty,
                false => Cell::Button("Use", Choice::Use(token.clone())),
            };
            let copy = if server == THIS_COMPUTER {
                Cell::Empty
            } else {
                Cell::Button("Copy key", Choice::Copy(token.clone()))
            };
            vec![Cell::Noted(Text::new(name), about, None), switch, copy]
        };
        let columns = [
            Column::main("Accounts on this device"),
            Column::fixed("", 50.0),
            Column::fixed("", 88.0),
        ];
        match ui::table(ui, &columns, tokens.iter().map(row)) {
            Some(Choice::Use(token)) => self.verdict = Some(Ok(self.switch(app, server, &token))),
            Some(Choice::Copy(token)) => {
                app.copy(ui.ctx(), &format!("{token}@{server}"), "secret key")
            }
            None => {}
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

fn parse_key(pasted: &str) -> Option<(String, Place)> {
    let (token, server) = pasted.trim().split_once('@').filter(|parts| is_token(parts.0))?;
    Some((token.into(), place_named(server)?))
}
