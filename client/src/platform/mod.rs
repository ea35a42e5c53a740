//! Everything that differs between a desktop, a browser and a test.

#[cfg(not(target_arch = "wasm32"))]
pub mod native;
#[cfg(target_arch = "wasm32")]
pub mod web;

use std::time::Duration;

use downstack_engine::replay::Replay;
use downstack_link::{Link, ServerAddress};
use downstack_protocol::{Hello, RoomCode};

use crate::egui;
use crate::sound::Sound;

pub const IS_BROWSER: bool = cfg!(target_arch = "wasm32");
const NO_FILES: &str = "A browser cannot do that. The downloadable game can.";

/// What a platform cannot do has a default that does nothing.
pub trait Platform {
    fn storage(&self) -> &dyn Storage;

    fn window_opened(&self);

    /// To the terminal or the console.
    fn report(&self, line: &str);

    /// The room that a reload goes back to watching, in place of any invitation.
    fn set_watched_room(&self, _room: Option<RoomCode>) {}

    fn accounts_file(&self) -> String;

    /// The one server that this client can use, where it has no choice.
    fn own_server(&self) -> Option<ServerAddress> {
        None
    }

    fn embedded_server(&mut self, _open_to_others: bool) -> Result<ServerAddress, String> {
        Err(NO_FILES.into())
    }

    /// Where the server that we host is reached, once there is one.
    fn hosting_at(&self) -> Option<String> {
        None
    }

    /// How many other people are on the server that we host.
    fn guests(&self) -> usize {
        0
    }

    fn connect(&mut self, address: &ServerAddress, hello: Hello) -> Box<dyn Net>;

    fn play(&mut self, sound: Sound, gain: f32);

    /// Each button that went down or came up, by name.
    fn pad_buttons(&mut self) -> Vec<(String, bool)> {
        Vec::new()
    }

    fn has_only_touch(&self) -> bool {
        false
    }

    /// Asks for text in the system's own dialog, which only a device with no keys needs.
    fn prompt(&self, _label: &str, _value: &str) -> Option<String> {
        None
    }

    fn copy(&self, text: &str);

    /// Looks among the system's fonts for any characters that ours lack.
    fn cover(&mut self, _context: &egui::Context, _text: &str) {}

    fn add_found_fonts(&mut self, _context: &egui::Context) {}

    /// Returns a sentence that says where it went.
    fn save_replay(&self, name: &str, file: &[u8]) -> Result<String, String>;

    /// Names and paths, the newest first.
    fn saved_replays(&self) -> Vec<(String, String)> {
        Vec::new()
    }

    fn open_replay(&self, _path: &str) -> Result<Replay, String> {
        Err(NO_FILES.into())
    }

    fn begin_frame(&mut self) {}

    fn frame_built(&mut self) {}

    fn shut_down(self: Box<Self>) {}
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
}

impl dyn Net {
    pub fn with<T>(&self, call: impl FnOnce(&mut Link, Duration) -> T) -> T {
        let (mut call, mut result) = (Some(call), None);
        self.use_link(&mut |link, now| result = call.take().map(|call| call(link, now)));
        result.expect("the link was used")
    }
}
