//! The virtual network, and the little that the server's socket layer does around the lobby.

use std::collections::VecDeque;
use std::time::Duration;

use base64::prelude::{BASE64_STANDARD, Engine};
use downstack_link::{Command, SocketId};
use downstack_protocol::{DEAD_AFTER, Snapshot, ToClient, ToServer};
use downstack_server::lobby::{ConnectionId, Effect, Outgoing};

use super::{Client, Who, World};

enum Packet {
    Opened,
    Text(String),
    Binary(Vec<u8>),
    Closed,
}

/// One connection.
#[derive(Default)]
pub(super) struct Pipe {
    pub client: usize,
    /// `None` once the client has let go of it.
    socket: Option<SocketId>,
    /// `None` once the server has.
    connection: Option<ConnectionId>,
    is_severed: bool,
    is_greeted: bool,
    server_heard_at: Duration,
    up: VecDeque<(Duration, Packet)>,
    down: VecDeque<(Duration, Packet)>,
}

impl Pipe {
    pub fn sever(&mut self) {
        self.is_severed = true;
        self.up.clear();
        self.down.clear();
    }

    pub fn next_arrival(&self, client: &Client) -> Option<Duration> {
        let first =
            self.up.front().into_iter().chain(self.down.front()).map(|packet| packet.0).min()?;
        Some(first.max(client.stalled_until))
    }
}

impl World {
    fn post(&mut self, pipe: usize, is_up: bool, trips: u32, packet: Packet) {
        let pipe = &mut self.pipes[pipe];
        let delay: Duration =
            (0..trips).map(|_| self.clients[pipe.client].network.one_way(&mut self.random)).sum();
        if !pipe.is_severed {
            if is_up { &mut pipe.up } else { &mut pipe.down }.push_back((self.now + delay, packet));
        }
    }

    fn hang_up(&mut self, pipe: usize) {
        self.pipes[pipe].socket = None;
        self.post(pipe, true, 1, Packet::Closed);
    }

    /// As the server sees it, which notices a cut only after a while.
    pub(super) fn is_connected(&self, who: Who) -> bool {
        self.pipes.iter().any(|it| it.client == who.0 && it.connection.is_some() && it.is_greeted)
    }

    pub(super) fn abandon_pipes(&mut self, client: usize) {
        for pipe in 0..self.pipes.len() {
            if self.pipes[pipe].client == client {
                self.hang_up(pipe);
            }
        }
    }

    pub(super) fn carry_out_commands(&mut self, client: usize) {
        while let Some(command) = self.clients[client].link.next_command() {
            let find = |pipes: &[Pipe], id| {
                pipes.iter().position(|pipe| pipe.client == client && pipe.socket == Some(id))
            };
            match command {
                Command::Open(_) if self.clients[client].has_quit => {}
                Command::Open(id) => {
                    self.pipes_made += 1;
                    self.pipes.push(Pipe {
                        client,
                        socket: Some(id),
                        connection: Some(ConnectionId(self.pipes_made)),
                        is_severed: self.clients[client].is_cut,
                        server_heard_at: self.now,
                        ..Pipe::default()
                    });
                    if self.machine.is_down() {
                        self.server_closes(self.pipes.len() - 1);
                    } else {
                        // TCP's handshake, then the WebSocket's.
                        self.post(self.pipes.len() - 1, false, 4, Packet::Opened);
                    }
                }
                Command::Send(id, text) => {
                    if let Some((pipe, text)) = find(&self.pipes, id)
                        .zip(tampered(&mut self.clients[client].tamper_sent, text))
                    {
                        self.post(pipe, true, 1, Packet::Text(text));
                    }
                }
                Command::Close(id) => {
                    if let Some(pipe) = find(&self.pipes, id) {
                        self.hang_up(pipe);
                    }
                }
            }
        }
    }

    pub(super) fn deliver(&mut self) {
        let now = self.now;
        self.carry_out_effects();
        for index in 0..self.pipes.len() {
            if self.clients[self.pipes[index].client].stalled_until <= now {
                while let Some((_, packet)) =
                    self.pipes[index].up.pop_front_if(|packet| packet.0 <= now)
                {
                    self.server_hears(index, packet);
                }
                while let Some((_, packet)) =
                    self.pipes[index].down.pop_front_if(|packet| packet.0 <= now)
                {
                    self.client_hears(index, packet);
                }
            }
            if now >= self.pipes[index].server_heard_at + DEAD_AFTER {
                self.server_hears(index, Packet::Closed);
            }
        }
        self.pipes.retain(|pipe| pipe.socket.is_some() || pipe.connection.is_some());
    }

    fn server_hears(&mut self, pipe: usize, packet: Packet) {
        let Some(connection) = self.pipes[pipe].connection else { return };
        self.pipes[pipe].server_heard_at = self.now;
        let (client, now) = (self.pipes[pipe].client, self.server_time());
        match packet {
            Packet::Text(text) => {
                match ToServer::decode(&text).expect("links send good messages") {
                    ToServer::Hello(hello) => {
                        self.pipes[pipe].is_greeted = true;
                        if let Some(refusal) = self.greet(client, connection, hello) {
                            self.post(pipe, false, 1, Packet::Text(refusal));
                        }
                    }
                    message if self.serve_social(connection, &message) => {}
                    message => match self.ask_store(client, &message) {
                        Some(answer) => self.post(pipe, false, 1, Packet::Text(answer)),
                        None => {
                            if let Some(check) = self.lobby.slow_check_for(connection, &message) {
                                check.run();
                            }
                            self.lobby.receive(now, connection, message)
                        }
                    },
                }
            }
            Packet::Opened | Packet::Binary(_) | Packet::Closed => self.server_closes(pipe),
        }
        self.carry_out_effects();
    }

    pub(super) fn server_closes(&mut self, pipe: usize) {
        if let Some(connection) = self.pipes[pipe].connection.take() {
            self.lobby.disconnect(self.server_time(), connection);
            self.post(pipe, false, 1, Packet::Closed);
        }
    }

    fn client_hears(&mut self, pipe: usize, packet: Packet) {
        let Some(socket) = self.pipes[pipe].socket else { return };
        let client = &mut self.clients[self.pipes[pipe].client];
        let now = client.own_time(self.now);
        let state = |client: &Client| {
            (client.link.corrections(), client.link.predicted().map(|player| player.totals().risen))
        };
        let before = state(client);
        match packet {
            Packet::Opened => client.link.opened(now, socket),
            Packet::Closed => {
                self.pipes[pipe].socket = None;
                client.link.closed(now, socket, "closed");
            }
            Packet::Text(text) => {
                client.bytes_heard += text.len();
                client.snapshots_heard += usize::from(text.starts_with(Snapshot::OPENING));
                if let Some(text) = tampered(&mut client.tamper_heard, text) {
                    client.link.received(now, socket, &text);
                }
            }
            Packet::Binary(bytes) => {
                client.bytes_heard += bytes.len();
                client.snapshots_heard += 1;
                if client.tamper_heard.is_none() {
                    client.link.received_packed(now, socket, &bytes);
                } else if let Some(text) = tampered(&mut client.tamper_heard, as_json(&bytes)) {
                    client.link.received(now, socket, &text);
                }
            }
        }
        let after = state(client);
        client.garbage_corrections += u32::from(after.0 > before.0 && after.1 != before.1);
    }

    pub(super) fn carry_out_effects(&mut self) {
        while let Some(effect) = self.lobby.next_effect() {
            match effect {
                Effect::To(to, outgoing) => {
                    let Some(pipe) = self.pipes.iter().position(|pipe| pipe.connection == Some(to))
                    else {
                        continue;
                    };
                    match outgoing {
                        Outgoing::Frame(bytes) | Outgoing::Patch(bytes)
                            if Snapshot::is_packed(&bytes) =>
                        {
                            self.check_outgoing(self.pipes[pipe].client, &as_json(&bytes));
                            self.post(pipe, false, 1, Packet::Binary(bytes.into()));
                        }
                        Outgoing::Frame(bytes) | Outgoing::Patch(bytes) => {
                            let text = String::from_utf8(bytes.into()).expect("frames are text");
                            self.check_outgoing(self.pipes[pipe].client, &text);
                            self.post(pipe, false, 1, Packet::Text(text));
                        }
                        Outgoing::Close => self.server_closes(pipe),
                        Outgoing::Replay(file) => {
                            let replay = ToClient::Replay { base64: BASE64_STANDARD.encode(file) };
                            self.post(pipe, false, 1, Packet::Text(replay.encode()));
                        }
                    }
                }
                Effect::Think(question) => self.lobby.follow_plan(question.answer(1)),
                Effect::Save(round) => self.finished.push(*round),
                Effect::SaveSeries(series) => {
                    self.finished_series.push(*series);
                    self.series_ends.push((self.now, self.finished.len()));
                }
                effect => {
                    if let Effect::RoomClosed(code) = effect {
                        self.follow_new_code(code);
                    }
                    self.machine.store(self.now, effect)
                }
            }
        }
        if self.save_new_results() {
            self.carry_out_effects();
        }
    }
}

fn as_json(packed: &[u8]) -> String {
    ToClient::Snapshot(Snapshot::unpack(packed).expect("a snapshot")).encode()
}

fn tampered(tamper: &mut Option<super::Tamper>, text: String) -> Option<String> {
    match tamper {
        Some(tamper) => tamper(text),
        None => Some(text),
    }
}
