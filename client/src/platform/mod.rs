//! Everything that differs between a desktop, a browser and a test.

#[cfg(not(target_arch = "wasm32"))]
pub mod native;
#[cfg(target_arch = "wasm32")]
pub mod web;

use std::time::Duration;

use downstack_link::{Link, ServerAddress};
use downstack_protocol::{Hello, Language, LanguageName, t};
use serde::{Deserialize, Serialize};

use crate::draw::TextShaper;
use crate::sound::Sound;

/// What a platform cannot do has a default that does nothing.
pub trait Platform {
    fn storage(&self) -> &dyn Storage;

    /// The file of this profile's accounts: 1 for its owner, and others for further players.
    fn accounts_file(&self, player: u32) -> String;

    /// Those of every profile and player.
    fn all_accounts_files(&self) -> Vec<String>;

    /// The owner's key on a page's own server, from a place that outlasts the storage.
    fn backed_up_token(&self) -> Option<String> {
        None
    }
    /// It is called in every frame.
    fn back_up_token(&mut self, _token: &str) {}
    /// What this tab kept before it was reloaded. It goes when the tab is closed.
    fn recall(&self, _name: &str) -> Option<String> {
        None
    }

    fn keep_over_reload(&mut self, _name: &str, _value: &str) {}

    /// To the terminal or the console.
    fn report(&self, line: &str);

    /// The server whose page this is. A browser can use no other.
    fn own_server(&self) -> Option<ServerAddress> {
        None
    }

    /// One with a name is open to others.
    fn embedded_server(&mut self, _name: Option<String>) -> Result<ServerAddress, String> {
        Err(t!("browser-cannot-run-server-downloadable").into())
    }

    fn search_local_network(&self) -> Option<NearbyServers> {
        None
    }

    /// In the system's browser, or a new tab.
    fn open_link(&mut self, url: &str) -> Result<(), String>;

    /// Where the server that we host is reached, once there is one.
    fn hosting_at(&self) -> Option<String> {
        None
    }

    /// How many other people are on the server that we host.
    fn guests(&self) -> usize {
        0
    }

    fn connect(&mut self, address: &ServerAddress, hello: Hello) -> Box<dyn Net>;

    /// The query of each screen in the stack. The address bar shows the last, and a reload leads there.
    fn set_history(&mut self, _queries: &[String]) {}

    /// Whether the browser asks before it reloads or closes the page.
    fn set_has_changes(&mut self, _has_changes: bool) {}

    /// The browser's Back or Forward, since it was last asked.
    fn take_history_move(&mut self) -> Option<HistoryMove> {
        None
    }

    /// News for the tab's title.
    fn set_alert(&mut self, _alert: Option<&str>) {}

    /// Nothing that is drawn would be seen.
    fn is_hidden(&self) -> bool {
        false
    }

    /// Since it was last asked, by the system's own way out.
    fn has_left_full_screen(&mut self) -> bool {
        false
    }

    fn play(&mut self, sound: Sound, gain: f32);

    /// Seconds since about when the game started. It never goes back.
    fn clock(&self) -> f64;

    /// Of seconds since 1970, in the device's time zone.
    fn local_time(&self, time: i64) -> LocalTime;
    /// On that clock, for each key that went down or up and each touch that began, moved or ended
    /// since the last call. Empty where the system does not say.
    fn take_event_times(&mut self) -> Vec<f64> {
        Vec::new()
    }

    /// Each button that went down or came up, by name.
    fn pad_buttons(&mut self) -> Vec<(String, bool)> {
        Vec::new()
    }

    fn has_pad(&self) -> bool {
        false
    }

    /// The system's own setting, which is ours until the player has any settings.
    fn prefers_reduced_motion(&self) -> bool {
        false
    }

    fn has_only_touch(&self) -> bool {
        false
    }

    fn can_vibrate(&self) -> bool {
        false
    }

    fn vibrate(&mut self, _ms: u32) {}

    /// Lays the system's own file input over a button for this frame. The edges are as in
    /// [`SystemField`].
    fn show_file_input(&self, _label: &str, _bounds: [f32; 4]) {}

    /// Shows one of the system's own text fields for this frame, where there are such.
    fn show_field(&self, _field: &SystemField) -> Option<FieldState> {
        None
    }

    fn copy(&mut self, context: &egui::Context, text: &str) {
        context.copy_text(text.into());
    }

    fn shaper(&self) -> Box<dyn TextShaper>;
    fn languages(&self) -> Languages;
    /// `None` while it is on its way. Ask again on later frames.
    fn load_language(&mut self, tag: &str) -> Option<Language>;
    fn has_font_for(&self, _language: &LanguageName) -> bool {
        true
    }
    /// For what the platform says itself. One that the player chose also holds for the server's pages.
    fn set_language(&mut self, _tag: &str, _is_chosen: bool) {}

    /// Returns a sentence that says where it went.
    fn save_replay(&mut self, name: &str, file: &[u8]) -> Result<String, String>;

    /// Where the player will find it, and only they can read it. Returns a sentence that says where.
    fn save_secret(&mut self, name: &str, text: &str) -> Result<String, String>;
    /// Names and paths, the newest first.
    fn saved_replays(&self) -> Vec<(String, String)> {
        Vec::new()
    }

    /// Names and paths of the files with this ending, in the folders where people leave downloads.
    fn downloaded_files(&self, _ending: &str) -> Vec<(String, String)> {
        Vec::new()
    }

    /// Asks for the file at a path, or with none lets the player pick one.
    fn request_file(&mut self, path: Option<&str>);

    /// One that was requested or dropped on the window. The error is a sentence for the player.
    fn take_file(&mut self) -> Option<Result<OpenedFile, String>>;

    fn window_opened(&self) {}

    fn begin_frame(&mut self) {}

    fn frame_built(&mut self, _context: &egui::Context) {}

    fn shut_down(self: Box<Self>) {}
}

/// Gives the addresses and names that it has found so far. It searches until it is dropped.
pub type NearbyServers = Box<dyn FnMut() -> Vec<(String, String)>>;

#[derive(Default, Deserialize)]
pub struct Languages {
    /// The tag of the one that suits the system or the browser.
    pub automatic: String,
    /// The tag of one that needs no download, for what is said while the settings are read.
    pub at_hand: String,
    pub all: Vec<LanguageName>,
}

#[derive(Deserialize)]
pub struct HistoryMove {
    /// Where it went. Home is 0.
    pub level: usize,
    pub query: String,
}

pub struct LocalTime {
    /// With the day of the week, and to the minute.
    pub text: String,
    /// Seconds ahead of UTC.
    pub offset: i64,
    /// Such as `Europe/Berlin`. Empty if the system has no name for it.
    pub zone: String,
}

#[cfg(not(target_arch = "wasm32"))]
impl LocalTime {
    pub fn in_zone(time: i64, zone: jiff::tz::TimeZone) -> LocalTime {
        use downstack_protocol::words;

        let local = jiff::Timestamp::from_second(time).unwrap_or_default().to_zoned_datetime(zone);
        let date = words::day_of_month(local.month(), local.day());
        let clock = local.strftime("%H:%M %Z").to_string();
        LocalTime {
            text: words::date_and_time(local.weekday().to_monday_one_offset(), &date, &clock),
            offset: local.offset().seconds().into(),
            zone: local.time_zone().iana_name().unwrap_or_default().into(),
        }
    }
}

pub struct OpenedFile {
    pub name: String,
    pub bytes: Vec<u8>,
}

#[derive(Serialize)]
pub struct SystemField<'a> {
    pub label: &'a str,
    pub hint: &'a str,
    pub text: &'a str,
    /// Left, top, right and bottom, in the screen's pixels.
    pub bounds: [f32; 4],
    /// The part that is not scrolled out of view.
    pub visible: [f32; 4],
    pub font_pixels: f32,
    pub limit: usize,
    pub is_secret: bool,
    pub is_numeric: bool,
    pub empties_on_enter: bool,
    pub has_focus: bool,
}

#[derive(Deserialize)]
pub struct FieldState {
    pub text: String,
    pub has_focus: bool,
    /// The text as it was when Enter was pressed.
    pub entered: Option<String>,
}

/// Small files, by name.
pub trait Storage {
    /// For a message.
    fn place_of(&self, name: &str) -> String;

    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String>;

    fn write(&self, name: &str, text: &str) -> Result<(), String>;

    /// Returns the copy's name.
    fn keep_copy(&self, name: &str) -> Option<String>;
}

/// A link and whatever carries it. Dropping it closes the connection.
pub trait Net {
    /// Calls `call` once, with the link brought up to the present.
    fn use_link(&self, call: &mut dyn FnMut(&mut Link, Duration));

    /// A time of the platform's clock, on the link's.
    fn link_time(&self, seconds: f64) -> Duration {
        Duration::try_from_secs_f64(seconds - self.link_began_at()).unwrap_or_default()
    }

    /// When the link's clock read zero, on the platform's.
    fn link_began_at(&self) -> f64;
}

impl dyn Net {
    pub fn with<T>(&self, call: impl FnOnce(&mut Link, Duration) -> T) -> T {
        let (mut call, mut result) = (Some(call), None);
        self.use_link(&mut |link, now| result = call.take().map(|call| call(link, now)));
        result.expect("the link was used")
    }
}
