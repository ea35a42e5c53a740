//! What a screen is given. It can read all of the app, and changes things only by commands, which
//! are carried out when it has been drawn.

use std::cell::RefCell;
use std::ops::Deref;

use downstack_link::{Destination, ServerAddress};
use downstack_protocol::tournament::Ruling;
use downstack_protocol::{ToServer, Watcher};

use super::{App, Command};
use crate::address::Address;
use crate::navigation::{Navigation, Route};
use crate::online::{Intent, Place};
use crate::practice::is_board;
use crate::settings::Settings;

pub struct Context<'a> {
    app: &'a App,
    commands: RefCell<Vec<Command>>,
}

impl Deref for Context<'_> {
    type Target = App;

    fn deref(&self) -> &App {
        self.app
    }
}

impl Context<'_> {
    pub fn new(app: &App) -> Context<'_> {
        Context { app, commands: RefCell::default() }
    }

    pub fn into_commands(self) -> Vec<Command> {
        self.commands.into_inner()
    }

    pub fn send(&self, command: impl Into<Command>) {
        self.commands.borrow_mut().push(command.into());
    }

    pub fn push(&self, route: Route) {
        self.send(Navigation::Push(route));
    }

    pub fn replace(&self, route: Route) {
        self.send(Navigation::Replace(route));
    }

    pub fn close(&self) {
        self.send(Navigation::Close);
    }

    pub fn toast(&self, text: impl Into<String>) {
        self.send(Command::Toast(text.into()));
    }

    /// `done` is the toast that says so.
    pub fn copy(&self, text: impl Into<String>, done: &str) {
        self.send(Command::Copy(text.into()));
        self.toast(done);
    }

    pub fn start(&self, place: &Place, intent: Intent) {
        self.send(Command::Start(place.clone(), intent));
    }

    /// On the server that we are connected to.
    pub fn start_here(&self, intent: Intent) {
        if let Some(connection) = &self.connection {
            self.start(&connection.place, intent);
        }
    }

    /// Opens the page of one of them, on the server that we are connected to.
    pub fn open_people(&self, people: Vec<Watcher>) {
        match (&people[..], &self.connection) {
            ([one], Some(it)) => self.push(Route::Profile(it.place.clone(), one.player)),
            ([_, _, ..], Some(it)) => self.push(Route::WhichPlayer(it.place.clone(), people)),
            _ => {}
        }
    }

    /// Opens a pasted link or fumen, and returns whether it was one. `aim` may change where a link leads.
    pub fn open_pasted(
        &self,
        text: &str,
        aim: impl Fn(Destination) -> Destination,
    ) -> Result<bool, String> {
        let choose_server = || {
            let address: ServerAddress = text.parse().map_err(|error| format!("{error}"))?;
            self.send(Command::ChooseServer(Some(address.clone())));
            Ok::<_, String>(Place::Remote(address))
        };
        if let Some(destination) = Destination::find_in(text) {
            self.send(Command::Follow(choose_server()?, aim(destination)));
        } else if let Ok(Some(Address::Puzzle(which))) = Address::find_in(text) {
            self.replace(Route::Puzzle(choose_server()?, which));
        } else if is_board(text) {
            self.send(Command::OpenBoard(text.into()));
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    /// For the tournament that is open.
    pub fn rule(&self, ruling: Ruling) {
        if let Some(session) = &self.tournament_session {
            self.send(ToServer::referee(session.code, ruling));
        }
    }

    /// Lends a copy of the settings to widgets, and saves what they change.
    pub fn edit_settings<T>(&self, edit: impl FnOnce(&mut Settings) -> T) -> T {
        let mut settings = self.settings.clone();
        let result = edit(&mut settings);
        if settings != *self.settings {
            self.send(Command::SetSettings(Box::new(settings)));
        }
        result
    }
}
