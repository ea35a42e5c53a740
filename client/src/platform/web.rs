//! The browser. `client/web/page.js` is the other side of each function here.

use std::cell::RefCell;
use std::collections::HashMap;
use std::time::Duration;

use downstack_link::{Command, Invitation, Link, ServerAddress, SocketId};
use downstack_protocol::{Hello, RoomCode};
use sapp_jsutils::JsObject;

use super::{Net, Platform, Storage};
use crate::launch::{Launch, Start};
use crate::sound::{SAMPLE_RATE, Sound, samples};

#[allow(
    unsafe_code,
    reason = "the only way to reach the page; each takes and returns plain handles"
)]
unsafe extern "C" {
    safe fn page_address() -> JsObject;
    safe fn page_profile() -> u32;
    safe fn page_now() -> f64;
    safe fn page_ready();
    safe fn page_set_query(query: JsObject);
    safe fn page_report(line: JsObject);
    safe fn page_crashed(line: JsObject);
    safe fn page_has_only_touch() -> bool;
    safe fn page_prompt(label: JsObject, value: JsObject) -> JsObject;
    safe fn page_read(name: JsObject) -> JsObject;
    safe fn page_write(name: JsObject, text: JsObject) -> bool;
    safe fn page_copy(text: JsObject);
    safe fn page_download(name: JsObject, bytes: JsObject);
    safe fn page_add_sound(sample_rate: usize, samples: JsObject) -> u32;
    safe fn page_play(sound: u32, gain: f32);
    safe fn page_open(connection: u32, socket: u32, url: JsObject);
    safe fn page_send(connection: u32, socket: u32, text: JsObject);
    safe fn page_close(connection: u32, socket: u32);
    safe fn page_hang_up(connection: u32);
    safe fn page_next_event(connection: u32) -> JsObject;
}

fn bytes_of(text: &str) -> JsObject {
    JsObject::buffer(text.as_bytes())
}

fn text_of(object: JsObject) -> Option<String> {
    let mut bytes = Vec::new();
    (!object.is_nil()).then(|| object.to_byte_buffer(&mut bytes))?;
    String::from_utf8(bytes).ok()
}

fn now() -> Duration {
    Duration::from_secs_f64(page_now() / 1000.0)
}

pub fn launch() -> Launch {
    std::panic::set_hook(Box::new(|panic| page_crashed(bytes_of(&panic.to_string()))));
    let link = text_of(page_address()).unwrap_or_default();
    let server = link.parse().expect("the page came from a server");
    let platform = Box::new(Page { server, sounds: HashMap::new(), connections_made: 0 });
    Launch {
        platform,
        name: None,
        server: None,
        start: Invitation::find_in(&link).map_or(Start::Title, Start::Invited),
    }
}

/// The page's local storage.
struct LocalStorage;

impl Storage for LocalStorage {
    fn place_of(&self, name: &str) -> String {
        format!("{name} in this browser's storage")
    }

    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String> {
        Ok(text_of(page_read(bytes_of(name))).map(String::into_bytes))
    }

    fn write(&self, name: &str, text: &str) -> Result<(), String> {
        page_write(bytes_of(name), bytes_of(text))
            .then_some(())
            .ok_or("the browser does not allow it".into())
    }

    fn keep_copy(&self, name: &str) -> Option<String> {
        let copy = format!("{name}.damaged");
        self.write(&copy, &text_of(page_read(bytes_of(name)))?).ok().map(|()| copy)
    }
}

struct Page {
    server: ServerAddress,
    sounds: HashMap<Sound, u32>,
    connections_made: u32,
}

impl Platform for Page {
    fn storage(&self) -> &dyn Storage {
        &LocalStorage
    }

    fn window_opened(&self) {
        page_ready();
    }

    fn report(&self, line: &str) {
        page_report(bytes_of(line));
    }

    fn set_watched_room(&self, room: Option<RoomCode>) {
        page_set_query(bytes_of(&room.map(|room| format!("?watch={room}")).unwrap_or_default()));
    }

    fn accounts_file(&self) -> String {
        format!("accounts-{}.toml", page_profile())
    }

    fn own_server(&self) -> Option<ServerAddress> {
        Some(self.server.clone())
    }

    fn connect(&mut self, address: &ServerAddress, hello: Hello) -> Box<dyn Net> {
        self.connections_made += 1;
        Box::new(Socket {
            id: self.connections_made,
            url: address.websocket_url(),
            link: RefCell::new(Link::new(now(), hello)),
        })
    }

    fn play(&mut self, sound: Sound, gain: f32) {
        let add = || {
            page_add_sound(
                SAMPLE_RATE,
                JsObject::buffer(
                    &samples(sound).into_iter().flat_map(f32::to_le_bytes).collect::<Vec<u8>>(),
                ),
            )
        };
        page_play(*self.sounds.entry(sound).or_insert_with(add), gain);
    }

    fn has_only_touch(&self) -> bool {
        page_has_only_touch()
    }

    fn prompt(&self, label: &str, value: &str) -> Option<String> {
        text_of(page_prompt(bytes_of(label), bytes_of(value)))
    }

    fn copy(&self, text: &str) {
        page_copy(bytes_of(text));
    }

    fn save_replay(&self, name: &str, file: &[u8]) -> Result<String, String> {
        page_download(bytes_of(&format!("{name}.dsreplay")), JsObject::buffer(file));
        Ok("The replay is in your downloads.".into())
    }
}

struct Socket {
    id: u32,
    url: String,
    link: RefCell<Link>,
}

impl Net for Socket {
    fn use_link(&self, call: &mut dyn FnMut(&mut Link, Duration)) {
        let (link, now) = (&mut *self.link.borrow_mut(), now());
        // What came while the tab was hidden is read first, so that the gap is not taken for silence.
        while let Some(event) = text_of(page_next_event(self.id)) {
            let mut parts = event.splitn(3, ' ');
            let (kind, socket) =
                (parts.next(), SocketId(parts.next().and_then(|id| id.parse().ok()).unwrap_or(0)));
            match kind {
                Some("open") => link.opened(now, socket),
                Some("text") => link.received(now, socket, parts.next().unwrap_or_default()),
                _ => link.closed(now, socket, "the browser could not connect"),
            }
        }
        link.advance(now);
        call(link, now);
        while let Some(command) = link.next_command() {
            match command {
                Command::Open(socket) => page_open(self.id, socket.0, bytes_of(&self.url)),
                Command::Send(socket, text) => page_send(self.id, socket.0, bytes_of(&text)),
                Command::Close(socket) => page_close(self.id, socket.0),
            }
        }
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        page_hang_up(self.id);
    }
}
