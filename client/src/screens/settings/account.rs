//! The accounts on this device, and moving one between devices.

use std::collections::HashMap;

use downstack_engine::sorting::sort_by_key;
use downstack_link::SignInLink;
use downstack_protocol::{PlayerId, TokenStatus, t};
use egui::{Button, RichText, Ui};

use super::own_data::OwnData;
use crate::app::{Command, Context, Query};
use crate::draw::{RED, TEAL};
use crate::navigation::Route;
use crate::online::{Place, THIS_COMPUTER, look_up};
use crate::ui::{self, Cell, Column, Field, LONGEST_LINK, Text, server_state};
use crate::words;

#[derive(Default)]
pub struct AccountPage {
    /// Servers and tokens, read once for each account in use, since that opens every file.
    stored: Option<(PlayerId, Vec<(String, String)>)>,
    /// What the server that we are connected to says of each token.
    statuses: HashMap<String, Query<TokenStatus>>,
    own_data: OwnData,
    pasted: String,
    verdict: Option<Result<String, String>>,
}

impl AccountPage {
    pub fn show(&mut self, ui: &mut Ui, cx: &Context) {
        // After a reload, Settings comes up without Home having connected.
        if let Some(place) = cx.usual_place().filter(|_| cx.connection.is_none()) {
            cx.send(Command::Connect(place));
        }
        ui::note(ui, t!("each-server-gives-you-account"));
        if cx.sign_in_link().is_some() && ui.button(t!("my-sign-in-link")).clicked() {
            cx.push(Route::SaveLink);
        }
        if cx.room_session.is_some() {
            ui::label(ui, t!("leave-room-to-change-accounts"));
        } else {
            self.paste_form(ui, cx);
            ui.separator();
            self.stored_accounts(ui, cx);
        }
    }

    fn stored_accounts(&mut self, ui: &mut Ui, cx: &Context) {
        let me = cx.frame_state.me;
        if self.stored.take_if(|stored| stored.0 != me).is_some() {
            self.statuses.clear();
        }
        let stored = self
            .stored
            .get_or_insert_with(|| (me, cx.identity.all_accounts(&*cx.platform)))
            .1
            .clone();
        if !cx.is_browser() {
            self.server_choice(ui, cx, &stored);
        }
        let Some(server) = cx.connection.as_ref().map(|connection| connection.place.name()) else {
            return ui::label(
                ui,
                if stored.is_empty() {
                    t!("you-have-not-played-yet")
                } else {
                    t!("choose-a-server")
                },
            );
        };
        if server_state::show(ui, cx) {
            // A page reaches one server, so whatever it has stored is that server's.
            let here = stored.into_iter().filter(|it| it.0 == server || cx.is_browser());
            let tokens: Vec<String> = here.map(|(_, token)| token).collect();
            self.check_next(cx, &tokens);
            self.list(ui, cx, &server, &tokens);
            self.own_data.show(ui, cx);
        }
    }

    fn paste_form(&mut self, ui: &mut Ui, cx: &Context) {
        let field = Field::new(t!("sign-in-link"), &mut self.pasted, LONGEST_LINK).secret();
        if field.show(ui, cx).entered.is_some() | ui.button(t!("sign-in")).clicked() {
            self.verdict = None;
            match SignInLink::find_in(&std::mem::take(&mut self.pasted)) {
                Some(link) => cx.push(Route::SignIn(link)),
                None => self.verdict = Some(Err(t!("is-not-sign-in-link").into())),
            }
        }
        match &self.verdict {
            Some(Ok(done)) => _ = ui.add(Text::new(done).colour(TEAL)),
            Some(Err(problem)) => _ = ui.add(Text::new(problem).colour(RED)),
            None => {}
        }
    }

    fn server_choice(&mut self, ui: &mut Ui, cx: &Context, stored: &[(String, String)]) {
        let mut servers: Vec<&str> = stored.iter().map(|account| account.0.as_str()).collect();
        sort_by_key(&mut servers, |&it| it);
        servers.dedup();
        ui.horizontal_wrapped(|ui| {
            for server in servers {
                let is_current = cx.connection.as_ref().is_some_and(|it| it.place.name() == server);
                let label = RichText::new(label_of(server)).small();
                let button = Button::new(label).truncate().selected(is_current);
                if ui.add(button).clicked()
                    && let Some(place) = place_named(server)
                {
                    cx.send(Command::Connect(place));
                }
            }
        });
    }

    /// One at a time, since the server limits how fast tokens are tried.
    fn check_next(&mut self, cx: &Context, tokens: &[String]) {
        for token in tokens {
            let status = self.statuses.entry(token.clone()).or_default();
            status.ask(cx, look_up::token(token));
            if status.answer().is_none() && status.problem().is_none() {
                break;
            }
        }
    }

    fn list(&mut self, ui: &mut Ui, cx: &Context, server: &str, tokens: &[String]) {
        let in_use = cx.identity.accounts.tokens.get(server);
        let row = |token: &String| {
            let status = self.statuses.get(token).and_then(Query::answer);
            let is_unknown = status.is_some_and(|status| !status.known);
            let start: String = token.chars().take(4).collect();
            let name =
                status.and_then(|it| it.name.clone()).unwrap_or(t!("key-start", start = start));
            let about = words::dotted([
                status
                    .and_then(|it| it.player)
                    .map(|player| t!("player-with-number", player = player)),
                is_unknown.then(|| t!("not-known-to-server").into()),
            ]);
            let switch = match in_use == Some(token) {
                true => Cell::Text(Text::note(t!("in-use")).colour(TEAL)),
                false if is_unknown || status.is_none() => Cell::Empty,
                false => Cell::Button(t!("use"), (token.clone(), name.clone())),
            };
            vec![Cell::Noted(Text::new(name), about, None), switch]
        };
        let columns = [Column::main(t!("accounts-on-device")), Column::fixed("", 50.0)];
        if let Some((token, name)) = ui::table(ui, &columns, tokens.iter().map(row)) {
            let server = label_of(server);
            self.verdict = Some(Ok(t!("you-now-play-on-server", server = server, name = name)));
            cx.send(Command::SwitchAccount { token, name });
        }
    }
}

fn label_of(server: &str) -> String {
    place_named(server).map_or(server.into(), |it| it.label())
}

fn place_named(server: &str) -> Option<Place> {
    if server == THIS_COMPUTER {
        Some(Place::Local)
    } else {
        server.parse().ok().map(Place::Remote)
    }
}
