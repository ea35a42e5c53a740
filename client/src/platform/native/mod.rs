//! The desktop: files, threads, real sockets and the embedded server.

mod flags;
mod fonts;
mod frame_report;
mod pads;
mod servers;
mod speaker;
mod storage;

use std::sync::Arc;
use std::time::Duration;

use downstack_engine::replay::Replay;
use downstack_link::socket::Connection;
use downstack_link::{Link, ServerAddress};
use downstack_protocol::{Hello, RoomCode};
use tokio::runtime::{Handle, Runtime};
use tokio::sync::RwLock;

pub use flags::launch;
pub use storage::Storage;

use crate::egui;
use crate::sound::Sound;

pub struct Platform {
    pub storage: Storage,
    profile: storage::Profile,
    servers: servers::Embedded,
    fonts: fonts::Fallbacks,
    speaker: speaker::Speaker,
    pads: pads::Pads,
    frame_report: Option<frame_report::FrameReport>,
    /// Each connection holds it for reading until it has said goodbye.
    connections: Arc<RwLock<()>>,
    runtime: Runtime,
}

impl Platform {
    fn new(profile: &str, reports_frames: bool) -> std::io::Result<Platform> {
        let storage = Storage::for_this_user();
        Ok(Platform {
            profile: storage.claim_profile(profile),
            storage,
            servers: Default::default(),
            fonts: Default::default(),
            speaker: speaker::Speaker::open(),
            pads: pads::Pads::open(),
            frame_report: reports_frames.then(Default::default),
            connections: Arc::default(),
            runtime: tokio::runtime::Builder::new_multi_thread()
                .worker_threads(2)
                .enable_all()
                .build()?,
        })
    }

    /// From here on a panic is a fault of ours, and should look like one.
    pub fn window_opened(&self) {
        drop(std::panic::take_hook());
    }

    pub fn report(&self, line: &str) {
        eprintln!("downstack: {line}");
    }

    /// Only a page has an address to keep it in.
    pub fn set_watched_room(&self, _: Option<RoomCode>) {}

    pub fn accounts_file(&self) -> String {
        self.profile.file.clone()
    }

    /// The one server that this client can use, where it has no choice.
    pub fn own_server(&self) -> Option<ServerAddress> {
        None
    }

    pub fn embedded_server(&mut self, open_to_others: bool) -> Result<ServerAddress, String> {
        self.runtime.block_on(self.servers.address(open_to_others, self.storage.server_folder()))
    }

    /// Where the server that we host is reached, once there is one.
    pub fn hosting_at(&self) -> Option<String> {
        self.servers.hosting_at()
    }

    /// How many other people are on the server that we host.
    pub fn guests(&self) -> usize {
        self.runtime.block_on(self.servers.guests())
    }

    pub fn connect(&mut self, address: &ServerAddress, hello: Hello) -> Net {
        let _inside = self.runtime.enter();
        let open = (
            self.connections.clone().try_read_owned().ok(),
            self.servers.note_own_connection(address),
        );
        Net {
            connection: Some((Connection::open(address, hello), Box::new(open))),
            runtime: self.runtime.handle().clone(),
        }
    }

    pub fn play(&mut self, sound: Sound, gain: f32) {
        self.speaker.play(sound, gain);
    }

    pub fn pad_buttons(&mut self) -> Vec<(String, bool)> {
        self.pads.poll()
    }

    pub fn has_only_touch(&self) -> bool {
        false
    }

    /// Asks for text in the system's own dialog, which only a device with no keys needs.
    pub fn prompt(&self, _label: &str, _value: &str) -> Option<String> {
        None
    }

    pub fn copy(&self, text: &str) {
        macroquad::miniquad::window::clipboard_set(text);
    }

    /// Looks among the system's fonts for any characters that ours lack.
    pub fn cover(&mut self, context: &egui::Context, text: &str) {
        self.fonts.cover(context, text);
    }

    pub fn add_found_fonts(&mut self, context: &egui::Context) {
        self.fonts.add_found(context);
    }

    /// Returns a sentence that says where it went.
    pub fn save_replay(&self, name: &str, file: &[u8]) -> Result<String, String> {
        self.storage.save_replay(name, file).map(|path| format!("Saved as {}", path.display()))
    }

    /// Names and paths, the newest first.
    pub fn saved_replays(&self) -> Vec<(String, String)> {
        self.storage.saved_replays()
    }

    pub fn open_replay(&self, path: &str) -> Result<Replay, String> {
        storage::read_replay(path.as_ref())
    }

    pub fn begin_frame(&mut self) {
        self.frame_report.iter_mut().for_each(frame_report::FrameReport::begin);
    }

    pub fn frame_built(&mut self) {
        self.frame_report.iter_mut().for_each(frame_report::FrameReport::end);
    }

    pub fn shut_down(self) {
        self.runtime.block_on(async {
            drop(self.connections.write().await);
            self.servers.stop().await;
        });
        self.runtime.shutdown_background();
    }
}

pub struct Net {
    /// With whatever must be held for as long as it is open.
    connection: Option<(Connection, Box<dyn Send>)>,
    runtime: Handle,
}

impl Net {
    pub fn with<T>(&self, call: impl FnOnce(&mut Link, Duration) -> T) -> T {
        self.connection.as_ref().expect("only dropping takes it").0.with(call)
    }
}

impl Drop for Net {
    fn drop(&mut self) {
        if let Some((connection, held)) = self.connection.take() {
            self.runtime.spawn(async move {
                connection.close().await;
                drop(held);
            });
        }
    }
}
