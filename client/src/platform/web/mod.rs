//! The browser.

mod page;
mod socket;

use std::collections::HashMap;

use downstack_engine::replay::MAX_FILE_BYTES;
use downstack_link::ServerAddress;
use downstack_protocol::{Hello, is_token, t};
use egui::ColorImage;
use page::*;
use sapp_jsutils::JsObject;

use super::{FieldState, Net, OpenedFile, Platform, Storage, SystemField};
use crate::draw::{self, TextRun, TextShaper};
use crate::launch::{Launch, Start};
use crate::platform::HistoryMove;
use crate::sound::{SAMPLE_RATE, Sound, samples};

use super::Languages;
use downstack_protocol::{Language, Translation};

pub fn launch() -> Launch {
    std::panic::set_hook(Box::new(|panic| page_crashed(give(&panic.to_string()))));
    let link = text_of(page_address()).unwrap_or_default();
    let server = link.parse().expect("the page came from a server");
    let platform = Box::new(Browser {
        server,
        sounds: HashMap::new(),
        connections_made: 0,
        backed_up: String::new(),
        translations: Vec::new(),
    });
    Launch { platform, name: None, server: None, start: Start::from_link(&link) }
}

struct LocalStorage;

impl Storage for LocalStorage {
    fn place_of(&self, name: &str) -> String {
        t!("name-in-browsers-storage", name = name)
    }

    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String> {
        Ok(bytes_of(page_read(give(name))))
    }

    fn write(&self, name: &str, text: &str) -> Result<(), String> {
        page_write(give(name), give(text))
            .then_some(())
            .ok_or(t!("browser-does-not-allow-it").into())
    }

    fn keep_copy(&self, name: &str) -> Option<String> {
        let copy = format!("{name}.damaged");
        self.write(&copy, &text_of(page_read(give(name)))?).ok().map(|()| copy)
    }
}

/// The browser shapes and draws with the device's own fonts, so there is none to download.
struct BrowserFonts;

impl TextShaper for BrowserFonts {
    fn picture(&mut self, run: &TextRun) -> Option<ColorImage> {
        let TextRun { text, pixels, colour, is_bold, wrap_at, .. } = run;
        let (line, colour) = ([run.line_height(), run.baseline()], colour.to_hex());
        let order = (text, pixels, line, colour, is_bold, wrap_at, TextRun::LARGEST_SIDE);
        let drawn = page_draw_text(give_json(&order));
        let size = ["width", "height"].map(|side| drawn.field_u32(side) as usize);
        let bytes = bytes_of(drawn.field("pixels"))?;
        let pixels = bytes.as_chunks().0.iter().copied().map(draw::premultiplied).collect();
        Some(ColorImage { size, pixels })
    }
}

struct Browser {
    server: ServerAddress,
    sounds: HashMap<Sound, u32>,
    connections_made: u32,
    backed_up: String,
    translations: Vec<Language>,
}

impl Platform for Browser {
    fn storage(&self) -> &dyn Storage {
        &LocalStorage
    }

    fn accounts_file(&self, player: u32) -> String {
        format!("accounts-{player}.toml")
    }

    fn all_accounts_files(&self) -> Vec<String> {
        let names = text_of(page_stored_names()).unwrap_or_default();
        let is_accounts = |name: &&str| name.starts_with("accounts-") && name.ends_with(".toml");
        names.lines().filter(is_accounts).map(String::from).collect()
    }

    fn backed_up_token(&self) -> Option<String> {
        text_of(page_backed_up_key()).filter(|token| is_token(token))
    }

    fn back_up_token(&mut self, token: &str) {
        if self.backed_up != token {
            self.backed_up = token.into();
            page_back_up_key(give(token));
        }
    }

    fn recall(&self, name: &str) -> Option<String> {
        text_of(page_recall(give(name)))
    }

    fn keep_over_reload(&mut self, name: &str, value: &str) {
        page_keep(give(name), give(value));
    }

    fn report(&self, line: &str) {
        page_report(give(line));
    }

    fn own_server(&self) -> Option<ServerAddress> {
        Some(self.server.clone())
    }

    fn connect(&mut self, address: &ServerAddress, hello: Hello) -> Box<dyn Net> {
        self.connections_made += 1;
        Box::new(socket::Socket::open(self.connections_made, address, hello))
    }

    fn set_history(&mut self, queries: &[String]) {
        page_set_history(give_json(&queries));
    }

    fn set_has_changes(&mut self, has_changes: bool) {
        page_set_has_changes(has_changes);
    }

    fn take_history_move(&mut self) -> Option<HistoryMove> {
        serde_json::from_str(&text_of(page_take_history_move())?).ok()
    }

    fn pad_buttons(&mut self) -> Vec<(String, bool)> {
        text_of(page_pad_buttons())
            .and_then(|it| serde_json::from_str(&it).ok())
            .unwrap_or_default()
    }

    fn has_pad(&self) -> bool {
        page_has_pad()
    }

    fn prefers_reduced_motion(&self) -> bool {
        page_prefers_reduced_motion()
    }

    fn set_alert(&mut self, alert: Option<&str>) {
        page_set_alert(give(alert.unwrap_or_default()));
    }

    fn is_hidden(&self) -> bool {
        page_is_hidden()
    }

    fn has_left_full_screen(&mut self) -> bool {
        page_has_left_full_screen()
    }

    fn play(&mut self, sound: Sound, gain: f32) {
        let add = || {
            let bytes: Vec<u8> = samples(sound).into_iter().flat_map(f32::to_le_bytes).collect();
            page_add_sound(SAMPLE_RATE, JsObject::buffer(&bytes))
        };
        page_play(*self.sounds.entry(sound).or_insert_with(add), gain);
    }

    fn local_time(&self, time: i64) -> super::LocalTime {
        let json = text_of(page_local_time(time as f64)).unwrap_or_default();
        let (text, offset, zone) = serde_json::from_str(&json).unwrap_or_default();
        super::LocalTime { text, offset, zone }
    }

    fn clock(&self) -> f64 {
        page_now() / 1000.0
    }

    fn take_event_times(&mut self) -> Vec<f64> {
        let times = std::iter::repeat_with(|| page_next_event_time() / 1000.0);
        times.take_while(|time| !time.is_nan()).collect()
    }

    fn has_only_touch(&self) -> bool {
        page_has_only_touch()
    }

    fn can_vibrate(&self) -> bool {
        page_can_vibrate()
    }

    fn vibrate(&mut self, ms: u32) {
        page_vibrate(ms);
    }

    fn show_file_input(&self, label: &str, bounds: [f32; 4]) {
        page_show_file_input(give_json(&(label, bounds)));
    }

    fn show_field(&self, field: &SystemField) -> Option<FieldState> {
        serde_json::from_str(&text_of(page_show_field(give_json(field)))?).ok()
    }

    fn copy(&mut self, _: &egui::Context, text: &str) {
        page_copy(give(text));
    }

    fn shaper(&self) -> Box<dyn TextShaper> {
        Box::new(BrowserFonts)
    }

    fn languages(&self) -> Languages {
        serde_json::from_str(&text_of(page_languages()).unwrap_or_default()).unwrap_or_default()
    }

    fn load_language(&mut self, tag: &str) -> Option<Language> {
        let mut loaded = self.translations.iter().copied().chain([Language::English]);
        if let Some(language) = loaded.find(|it| it.tag() == tag) {
            return Some(language);
        }
        let translation = Translation::parse(tag, text_of(page_translation(give(tag)))?);
        self.translations.push(Language::Translated(Box::leak(Box::new(translation))));
        self.translations.last().copied()
    }

    fn set_language(&mut self, tag: &str, is_chosen: bool) {
        page_set_language(give(tag), is_chosen);
    }

    fn save_replay(&mut self, name: &str, file: &[u8]) -> Result<String, String> {
        page_download(give(&format!("{name}.dsreplay")), JsObject::buffer(file));
        Ok(t!("replay-is-in-your-downloads").into())
    }

    fn open_link(&mut self, url: &str) -> Result<(), String> {
        page_open_link(give(url));
        Ok(())
    }

    fn save_secret(&mut self, name: &str, text: &str) -> Result<String, String> {
        page_download(give(name), give(text));
        Ok(t!("file-is-in-your-downloads").into())
    }

    fn request_file(&mut self, _: Option<&str>) {
        page_choose_file();
    }

    fn take_file(&mut self) -> Option<Result<OpenedFile, String>> {
        let file = Some(page_take_file(MAX_FILE_BYTES + 1)).filter(|file| !file.is_nil())?;
        let name = text_of(file.field("name"))?;
        Some(if file.have_field("bytes") {
            Ok(OpenedFile { name, bytes: bytes_of(file.field("bytes"))? })
        } else {
            Err(t!("browser-could-not-read-name", name = name))
        })
    }

    fn window_opened(&self) {
        page_ready();
    }

    fn frame_built(&mut self, context: &egui::Context) {
        page_frame_built();
        if page_is_being_read() {
            let in_pixels = |(text, rect): (String, egui::Rect)| {
                let centre = rect.center() * context.pixels_per_point();
                (text, centre.x, centre.y)
            };
            let texts: Vec<_> = draw::visible_text(context).into_iter().map(in_pixels).collect();
            page_give_text(give_json(&texts));
        }
    }
}
