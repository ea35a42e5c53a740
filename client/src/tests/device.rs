//! A platform whose storage is a map and whose network is the simulated world.

use std::cell::RefCell;
use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;
use std::time::Duration;

use downstack_link::{Destination, Link, ServerAddress};
use downstack_protocol::Hello;
use downstack_tests::world::{Network, Who, World};
use egui::{Color32, ColorImage};

use crate::draw::{TextRun, TextShaper};
use crate::platform::{HistoryMove, LocalTime, NearbyServers, Net, OpenedFile, Platform, Storage};
use crate::sound::Sound;

use crate::platform::Languages;
use downstack_protocol::{Language, LanguageName};
use downstack_server::languages;

pub const SERVER: &str = "club.example:7744";

/// Tabs that share one are in the same browser.
#[derive(Clone, Default)]
pub struct Files(pub Rc<RefCell<BTreeMap<String, String>>>);

impl Files {
    pub fn named(name: &str) -> Files {
        Files::default().with("settings.toml", &format!("name = \"{name}\"\n"))
    }

    pub fn with(self, name: &str, text: &str) -> Files {
        self.write(name, text).unwrap();
        self
    }

    pub fn text(&self, name: &str) -> String {
        self.0.borrow().get(name).cloned().unwrap_or_default()
    }
}

impl Storage for Files {
    fn place_of(&self, name: &str) -> String {
        name.into()
    }

    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String> {
        Ok(self.0.borrow().get(name).map(|text| text.clone().into_bytes()))
    }

    fn write(&self, name: &str, text: &str) -> Result<(), String> {
        self.0.borrow_mut().insert(name.into(), text.into());
        Ok(())
    }

    fn keep_copy(&self, _: &str) -> Option<String> {
        None
    }
}

/// What a test can set about the device, and what the game has done to it.
#[derive(Default)]
pub struct Outside {
    pub is_browser: bool,
    pub is_hidden: bool,
    pub has_pad: bool,
    /// The server does not know this feature, and so leaves it out of its welcome.
    pub unknown_feature: Option<&'static str>,
    pub time_zone: Option<&'static str>,
    pub system_language: Option<&'static str>,
    pub is_translation_late: bool,
    pub lacks_fonts: bool,
    pub guests: usize,
    pub is_moderator: bool,
    pub dropped: Option<OpenedFile>,
    pub link: Option<Who>,
    /// Each entry's query, from Home up.
    pub history: Vec<String>,
    pub history_move: Option<HistoryMove>,
    pub alert: Option<String>,
    pub sounds: Vec<Sound>,
    pub vibrations: Vec<u32>,
    pub copied: String,
    pub kept_over_reload: HashMap<String, String>,
    pub saved_replays: Vec<(String, Vec<u8>)>,
    pub saved_secret: String,
    pub opened_link: String,
    /// Addresses and names, on the local network.
    pub nearby: Vec<(String, String)>,
}

impl Outside {
    pub fn query(&self) -> String {
        self.history.last().cloned().unwrap_or_default()
    }

    pub fn address(&self) -> Option<Destination> {
        Destination::find_in(&self.query())
    }
}

pub struct Device {
    pub world: Rc<RefCell<World>>,
    pub files: Files,
    pub english: Language,
    pub outside: Rc<RefCell<Outside>>,
}

impl Platform for Device {
    fn storage(&self) -> &dyn Storage {
        &self.files
    }

    fn accounts_file(&self, player: u32) -> String {
        format!("accounts-{player}.toml")
    }

    fn all_accounts_files(&self) -> Vec<String> {
        self.files.0.borrow().keys().filter(|name| name.starts_with("accounts-")).cloned().collect()
    }

    fn recall(&self, name: &str) -> Option<String> {
        self.outside.borrow().kept_over_reload.get(name).cloned()
    }

    fn keep_over_reload(&mut self, name: &str, value: &str) {
        self.outside.borrow_mut().kept_over_reload.insert(name.into(), value.into());
    }

    fn report(&self, _: &str) {}

    fn own_server(&self) -> Option<ServerAddress> {
        self.outside.borrow().is_browser.then(|| SERVER.parse().unwrap())
    }

    fn search_local_network(&self) -> Option<NearbyServers> {
        let outside = self.outside.clone();
        Some(Box::new(move || outside.borrow().nearby.clone()))
    }

    fn open_link(&mut self, url: &str) -> Result<(), String> {
        self.outside.borrow_mut().opened_link = url.into();
        Ok(())
    }

    fn embedded_server(&mut self, _: Option<String>) -> Result<ServerAddress, String> {
        Ok("127.0.0.1".parse().unwrap())
    }

    fn guests(&self) -> usize {
        self.outside.borrow().guests
    }

    fn connect(&mut self, _: &ServerAddress, hello: Hello) -> Box<dyn Net> {
        let mut world = self.world.borrow_mut();
        let who = world.add(hello, Network::default(), 1.0);
        world[who].reads_own_messages = true;
        self.outside.borrow_mut().link = Some(who);
        world[who].is_moderator = self.outside.borrow().is_moderator;
        if let Some(feature) = self.outside.borrow().unknown_feature {
            let name = format!("\"{feature}\"");
            world[who].tamper_sent = Some(Box::new(move |text| Some(text.replace(&name, "\"x\""))));
        }
        Box::new(WorldNet(self.world.clone(), who))
    }

    fn set_history(&mut self, queries: &[String]) {
        self.outside.borrow_mut().history = queries.into();
    }

    fn take_history_move(&mut self) -> Option<HistoryMove> {
        self.outside.borrow_mut().history_move.take()
    }

    fn set_alert(&mut self, alert: Option<&str>) {
        self.outside.borrow_mut().alert = alert.map(String::from);
    }

    fn is_hidden(&self) -> bool {
        self.outside.borrow().is_hidden
    }

    fn play(&mut self, sound: Sound, _: f32) {
        self.outside.borrow_mut().sounds.push(sound);
    }

    fn can_vibrate(&self) -> bool {
        true
    }

    fn vibrate(&mut self, ms: u32) {
        self.outside.borrow_mut().vibrations.push(ms);
    }

    fn local_time(&self, time: i64) -> LocalTime {
        let zone = self.outside.borrow().time_zone.unwrap_or("UTC");
        LocalTime::in_zone(time, jiff::tz::TimeZone::get(zone).unwrap())
    }

    fn clock(&self) -> f64 {
        self.world.borrow().now().as_secs_f64()
    }

    fn has_pad(&self) -> bool {
        self.outside.borrow().has_pad
    }

    fn copy(&mut self, _: &egui::Context, text: &str) {
        self.outside.borrow_mut().copied = text.into();
    }

    fn shaper(&self) -> Box<dyn TextShaper> {
        Box::new(Blocks)
    }

    fn languages(&self) -> Languages {
        let tag = languages::best_of(self.outside.borrow().system_language);
        Languages { automatic: tag.into(), at_hand: tag.into(), all: languages::NAMES.clone() }
    }

    /// A test's English may be stretched.
    fn load_language(&mut self, tag: &str) -> Option<Language> {
        let language = if tag == "en" { self.english } else { languages::by_tag(tag) };
        Some(language).filter(|_| tag == "en" || !self.outside.borrow().is_translation_late)
    }

    fn has_font_for(&self, language: &LanguageName) -> bool {
        !self.outside.borrow().lacks_fonts || !language.own.contains(crate::draw::is_cjk)
    }

    fn save_replay(&mut self, name: &str, file: &[u8]) -> Result<String, String> {
        self.outside.borrow_mut().saved_replays.push((name.into(), file.into()));
        Ok(format!("Saved as {name}."))
    }

    fn save_secret(&mut self, name: &str, text: &str) -> Result<String, String> {
        self.outside.borrow_mut().saved_secret = text.into();
        Ok(format!("Saved as {name}."))
    }

    fn saved_replays(&self) -> Vec<(String, String)> {
        self.outside.borrow().saved_replays.iter().map(|it| (it.0.clone(), it.0.clone())).collect()
    }

    fn request_file(&mut self, path: Option<&str>) {
        let outside = &mut *self.outside.borrow_mut();
        let saved = outside.saved_replays.iter().find(|saved| Some(saved.0.as_str()) == path);
        outside.dropped = saved.cloned().map(|(name, bytes)| OpenedFile { name, bytes });
    }

    fn take_file(&mut self) -> Option<Result<OpenedFile, String>> {
        self.outside.borrow_mut().dropped.take().map(Ok)
    }
}

struct WorldNet(Rc<RefCell<World>>, Who);

impl Net for WorldNet {
    fn link_began_at(&self) -> f64 {
        let mut world = self.0.borrow_mut();
        world.now().as_secs_f64() - world.link(self.1).1.as_secs_f64()
    }

    fn use_link(&self, call: &mut dyn FnMut(&mut Link, Duration)) {
        let mut world = self.0.borrow_mut();
        let (link, now) = world.link(self.1);
        link.advance(now);
        call(link, now);
    }
}

impl Drop for WorldNet {
    fn drop(&mut self) {
        self.0.borrow_mut().quit(self.1);
    }
}

/// Every character is a full square, as in Chinese.
struct Blocks;

impl TextShaper for Blocks {
    fn picture(&mut self, run: &TextRun) -> Option<ColorImage> {
        let length = run.text.chars().count() * usize::from(run.pixels);
        let width = length.min(run.wrap_at.map_or(TextRun::LARGEST_SIDE, usize::from));
        let lines = if run.wrap_at.is_some() { length.div_ceil(width) } else { 1 };
        Some(ColorImage::new([width, lines * run.line_height()], Color32::WHITE))
    }
}
