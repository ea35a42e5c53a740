//! A connection to a server, and the account that goes with it.

use std::time::Duration;

use downstack_link::{Link, ServerAddress};
use downstack_protocol::{Hello, ToServer};

use crate::app::App;
use crate::platform::Net;

/// The embedded servers share one database, and so one account.
const THIS_COMPUTER: &str = "this computer";

#[derive(Clone, Debug, PartialEq)]
pub enum Place {
    /// For playing alone.
    Local,
    /// The embedded server, open to the local network.
    Hosted,
    Remote(ServerAddress),
}

pub struct Session {
    net: Box<dyn Net>,
    pub place: Place,
    pub address: ServerAddress,
    account: String,
    only_watches: bool,
}

impl Session {
    /// The error is a sentence for the player.
    pub fn open(app: &mut App, place: &Place, only_to_watch: bool) -> Result<Session, String> {
        let place = match (app.platform.own_server(), place) {
            (Some(only), _) => Place::Remote(only),
            // Our own server, by the address that we gave to friends: still the same account.
            (None, Place::Remote(address))
                if app.platform.hosting_at() == Some(address.to_string()) =>
            {
                Place::Hosted
            }
            (None, place) => place.clone(),
        };
        let (address, account) = match &place {
            Place::Remote(address) => (address.clone(), address.to_string()),
            embedded => {
                (app.platform.embedded_server(*embedded == Place::Hosted)?, THIS_COMPUTER.into())
            }
        };
        let mut hello = Hello::stamped(app.name());
        hello.token = app.accounts.tokens.get(&account).cloned();
        (hello.handling, hello.watch) = (Some(app.settings.handling), only_to_watch);
        hello.password = app.server_passwords.get(&account).cloned();
        let session = Session {
            net: app.platform.connect(&address, hello),
            place,
            address,
            account,
            only_watches: only_to_watch,
        };
        session.with(|link, _| link.set_prediction(app.settings.prediction));
        Ok(session)
    }

    pub fn with<T>(&self, call: impl FnOnce(&mut Link, Duration) -> T) -> T {
        self.net.with(call)
    }

    pub fn send(&self, message: ToServer) {
        self.with(|link, _| link.send(message));
    }

    /// Keeps what a later launch needs: the token, the server, and whether we are in a room.
    pub fn remember(&self, app: &mut App) {
        // A watcher that came back as a player would take over the account's seat elsewhere.
        let is_resumable =
            |link: &Link| if self.only_watches { link.is_seated() } else { link.has_place() };
        let Some((welcome, is_in_room)) =
            self.with(|link, _| Some((link.welcome()?.clone(), is_resumable(link))))
        else {
            return;
        };
        if !welcome.guest {
            app.accounts.tokens.insert(self.account.clone(), welcome.token);
        }
        if matches!(self.place, Place::Remote(_)) {
            app.settings.remember_server(self.account.clone());
            if !welcome.guest {
                app.accounts.in_room_on = is_in_room.then(|| self.account.clone());
            }
        }
    }

    /// Whether a link to the server opens the game. `None` where an old server leaves it unknown.
    pub fn has_web_client(&self, app: &App) -> Option<bool> {
        let came_from_its_page = app.platform.own_server().is_some();
        if came_from_its_page {
            Some(true)
        } else {
            self.with(|link, _| link.welcome()?.web_client)
        }
    }

    /// Where friends should go, which is not always where we went.
    pub fn public_address(&self) -> ServerAddress {
        let told = self.with(|link, _| link.welcome()?.public_url.as_ref()?.parse().ok());
        told.filter(|_| self.address.is_loopback()).unwrap_or_else(|| self.address.clone())
    }
}

/// Only a crash or a reload leaves a seat waiting; going anywhere else gives it up.
impl Drop for Session {
    fn drop(&mut self) {
        self.send(ToServer::Leave);
    }
}
