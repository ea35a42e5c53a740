//! The desktop: files, threads, real sockets and the embedded server.

mod flags;
mod frame_report;
mod pads;
mod servers;
mod shaping;
mod speaker;
mod storage;

use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::Languages;
use downstack_link::socket::Connection;
use downstack_link::{Link, ServerAddress};
use downstack_protocol::{Hello, t};
use downstack_protocol::{Language, LanguageName};
use downstack_server::languages;
pub use flags::launch;
pub use storage::Folders;
use tokio::runtime::{Handle, Runtime};
use tokio::sync::RwLock;

use super::{NearbyServers, Net, OpenedFile, Platform, Storage};
use crate::draw::TextShaper;
use crate::platform::LocalTime;
use crate::sound::Sound;

struct Desktop {
    started: Instant,
    storage: Folders,
    profile: String,
    requested_file: Option<PathBuf>,
    servers: servers::Embedded,
    speaker: speaker::Speaker,
    pads: pads::Pads,
    frame_report: Option<frame_report::FrameReport>,
    /// Each connection holds it for reading until it has said goodbye.
    connections: Arc<RwLock<()>>,
    runtime: Runtime,
}

impl Desktop {
    fn new(profile: &str, reports_frames: bool) -> std::io::Result<Desktop> {
        Ok(Desktop {
            started: Instant::now(),
            storage: Folders::for_this_user(),
            profile: profile.into(),
            requested_file: None,
            servers: Default::default(),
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
}

impl Platform for Desktop {
    fn storage(&self) -> &dyn Storage {
        &self.storage
    }

    /// From here on a panic is a fault of ours, and should look like one.
    fn window_opened(&self) {
        drop(std::panic::take_hook());
    }

    fn report(&self, line: &str) {
        eprintln!("downstack: {line}");
    }

    fn accounts_file(&self, player: u32) -> String {
        storage::accounts_file(&self.profile, player)
    }

    fn all_accounts_files(&self) -> Vec<String> {
        self.storage.all_accounts_files()
    }

    fn embedded_server(&mut self, name: Option<String>) -> Result<ServerAddress, String> {
        self.runtime.block_on(self.servers.address(name, self.storage.server_folder()))
    }

    fn search_local_network(&self) -> Option<NearbyServers> {
        let mut search = downstack_server::LanSearch::start()?;
        Some(Box::new(move || {
            search
                .servers()
                .into_iter()
                .map(|(address, name)| (address.to_string(), name))
                .collect()
        }))
    }

    fn open_link(&mut self, url: &str) -> Result<(), String> {
        open::that_detached(url).map_err(|_| t!("no-browser-opened", url = url))
    }

    fn hosting_at(&self) -> Option<String> {
        self.servers.hosting_at()
    }

    fn guests(&self) -> usize {
        self.runtime.block_on(self.servers.guests())
    }

    fn connect(&mut self, address: &ServerAddress, mut hello: Hello) -> Box<dyn Net> {
        hello.host_key = self.servers.host_key(address);
        let _inside = self.runtime.enter();
        let open = (
            self.connections.clone().try_read_owned().ok(),
            self.servers.note_own_connection(address),
        );
        Box::new(Socket {
            began_at: self.clock(),
            connection: Some((Connection::open(address, hello), Box::new(open))),
            runtime: self.runtime.handle().clone(),
        })
    }

    fn play(&mut self, sound: Sound, gain: f32) {
        self.speaker.play(sound, gain);
    }

    fn local_time(&self, time: i64) -> LocalTime {
        LocalTime::in_zone(time, jiff::tz::TimeZone::system())
    }

    fn clock(&self) -> f64 {
        self.started.elapsed().as_secs_f64()
    }

    fn pad_buttons(&mut self) -> Vec<(String, bool)> {
        self.pads.poll()
    }

    fn has_pad(&self) -> bool {
        self.pads.is_any_connected()
    }

    fn shaper(&self) -> Box<dyn TextShaper> {
        Box::new(shaping::SystemFonts::default())
    }

    fn languages(&self) -> Languages {
        let tag = languages::best_of(sys_locale::get_locales());
        Languages { automatic: tag.into(), at_hand: tag.into(), all: languages::NAMES.clone() }
    }

    fn load_language(&mut self, tag: &str) -> Option<Language> {
        Some(languages::by_tag(tag))
    }

    fn has_font_for(&self, language: &LanguageName) -> bool {
        !language.own.contains(crate::draw::is_cjk) || shaping::has_font_for(language)
    }

    fn save_replay(&mut self, name: &str, file: &[u8]) -> Result<String, String> {
        self.storage
            .save_replay(name, file)
            .map(|path| t!("saved-as-path", path = path.display().to_string()))
    }

    fn save_secret(&mut self, name: &str, text: &str) -> Result<String, String> {
        self.storage
            .save_secret(name, text)
            .map(|path| t!("saved-as-path", path = path.display().to_string()))
    }

    fn saved_replays(&self) -> Vec<(String, String)> {
        self.storage.saved_replays()
    }

    fn downloaded_files(&self, ending: &str) -> Vec<(String, String)> {
        storage::downloaded_files(ending)
    }

    fn request_file(&mut self, path: Option<&str>) {
        self.requested_file = path.map(storage::typed_path);
    }

    fn take_file(&mut self) -> Option<Result<OpenedFile, String>> {
        self.requested_file.take().map(|path| storage::open_file(&path))
    }

    fn begin_frame(&mut self) {
        if let Some(dropped) = macroquad::input::get_dropped_files().pop() {
            self.requested_file = dropped.path;
        }
        if let Some(frame_report) = &mut self.frame_report {
            frame_report.begin();
        }
    }

    fn frame_built(&mut self, _: &egui::Context) {
        if let Some(frame_report) = &mut self.frame_report {
            frame_report.end();
        }
    }

    fn shut_down(self: Box<Self>) {
        let Desktop { runtime, connections, servers, .. } = *self;
        runtime.block_on(async {
            drop(connections.write().await);
            servers.stop().await;
        });
        runtime.shutdown_background();
    }
}

struct Socket {
    began_at: f64,
    /// With whatever must be held for as long as it is open.
    connection: Option<(Connection, Box<dyn Send>)>,
    runtime: Handle,
}

impl Net for Socket {
    fn use_link(&self, call: &mut dyn FnMut(&mut Link, Duration)) {
        self.connection.as_ref().expect("only dropping takes it").0.with(call)
    }

    fn link_began_at(&self) -> f64 {
        self.began_at
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        if let Some((connection, held)) = self.connection.take() {
            self.runtime.spawn(async move {
                connection.close().await;
                drop(held);
            });
        }
    }
}
