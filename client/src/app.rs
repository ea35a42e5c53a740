//! What every screen shares.

use std::collections::HashMap;

use downstack_link::ServerAddress;
use downstack_protocol::Name;

use crate::accounts::Accounts;
use crate::controls::Controls;
use crate::platform::Platform;
use crate::settings::Settings;
use crate::sound::Sound;

const TOAST_SECONDS: f64 = 3.0;

pub struct App {
    pub platform: Box<dyn Platform>,
    pub settings: Settings,
    pub accounts: Accounts,
    pub controls: Controls,
    /// From the command line, for this run only.
    pub given_name: Option<Name>,
    pub given_server: Option<ServerAddress>,
    /// By server. They are never written to disk.
    pub server_passwords: HashMap<String, String>,
    pub wants_to_quit: bool,
    /// Seconds since the window opened.
    pub time: f64,
    pub toasts: Vec<(String, f64)>,
}

impl App {
    pub fn name(&self) -> String {
        let name = self.given_name.clone().or_else(|| self.settings.name.parse().ok());
        name.map_or_else(|| Settings::default().name, |name| name.as_str().into())
    }

    /// The server to offer first.
    pub fn usual_server(&self) -> Option<ServerAddress> {
        self.platform
            .own_server()
            .or(self.given_server.clone())
            .or_else(|| self.settings.servers.first()?.parse().ok())
    }

    pub fn toast(&mut self, text: impl Into<String>) {
        let text = text.into();
        self.toasts.retain(|toast| toast.0 != text);
        // Long enough to read.
        let until = self.time + TOAST_SECONDS + text.len() as f64 / 20.0;
        self.toasts.push((text, until));
    }

    pub fn clear_toasts(&mut self) {
        self.toasts.clear();
    }

    pub fn play(&mut self, sound: Sound) {
        if self.settings.volume > 0 {
            self.platform.play(sound, (f32::from(self.settings.volume.min(100)) / 100.0).powi(2));
        }
    }
}
