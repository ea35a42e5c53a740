//! A link over the browser's WebSockets.

use std::cell::RefCell;
use std::time::Duration;

use downstack_link::{Command, Link, ServerAddress, SocketId};
use downstack_protocol::{Hello, t};

use super::page::*;
use crate::platform::Net;

pub struct Socket {
    id: u32,
    url: String,
    link: RefCell<Link>,
}

fn now() -> Duration {
    Duration::from_secs_f64(page_now() / 1000.0)
}

impl Socket {
    pub fn open(id: u32, address: &ServerAddress, hello: Hello) -> Socket {
        Socket { id, url: address.websocket_url(), link: RefCell::new(Link::new(now(), hello)) }
    }
}

impl Net for Socket {
    fn link_began_at(&self) -> f64 {
        0.0
    }

    fn use_link(&self, call: &mut dyn FnMut(&mut Link, Duration)) {
        let (link, now) = (&mut *self.link.borrow_mut(), now());
        // What came since the last frame is read first, so that a gap is not taken for silence.
        while let Some(event) = text_of(page_next_event(self.id)) {
            let (kind, socket) = event.split_once(' ').unwrap_or_default();
            let socket = SocketId(socket.parse().unwrap_or(0));
            let body = bytes_of(page_event_body()).unwrap_or_default();
            match kind {
                "open" => link.opened(now, socket),
                "text" => link.received(now, socket, str::from_utf8(&body).unwrap_or_default()),
                "binary" => link.received_packed(now, socket, &body),
                _ => link.closed(now, socket, t!("browser-could-not-connect")),
            }
        }
        link.advance(now);
        call(link, now);
        while let Some(command) = link.next_command() {
            match command {
                Command::Open(socket) => {
                    page_open(self.id, socket.0, give(&link.url_for(socket, &self.url)))
                }
                Command::Send(socket, text) => page_send(self.id, socket.0, give(&text)),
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
