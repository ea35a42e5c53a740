//! The fuzz targets. `cargo fuzz` runs them for as long as it is asked to, and the tests run them
//! on seeded input. Each panics if it finds a fault.

use std::time::Duration;

use downstack_engine::bot::Level;
use downstack_engine::replay::Replay;
use downstack_engine::{Changes, Diagram, Handling, Key, Mode, RuleSet, Setting};
use downstack_protocol::{
    Feature, Hello, Inputs, PlayerId, RoomCode, RoomOptions, SEAT_HELD_FOR, SeatChange, Snapshot,
    TargetMode, ToClient, ToServer, WAITING_ROOM_KEPT_FOR, time_of,
};
use downstack_server::Limits;
use downstack_server::lobby::{Account, Arrival, ConnectionId, Effect, Lobby, Outgoing};
use serde_json::json;

/// Any text is either refused with a reason, or read as a message that writes back as itself.
pub fn decoder(data: &[u8]) {
    let text = String::from_utf8_lossy(data);
    match ToServer::decode(&text) {
        Ok(message) => assert_eq!(ToServer::decode(&message.encode()), Ok(message)),
        Err(refusal) => assert!((10..2000).contains(&refusal.message.chars().count()), "{refusal}"),
    }
    _ = Snapshot::unpack(data);
    if let Ok(message) = ToClient::decode(&text) {
        assert!(ToClient::decode(&message.encode()).is_ok());
    }
}

/// The file's own checksum is made right first, or almost no input would get past it.
pub fn replay(data: &[u8]) {
    _ = Replay::from_bytes(data);
    let mut sealed = data[..data.len().saturating_sub(4)].to_vec();
    if let Some(header) = sealed.get(10..14) {
        let header = u32::from_le_bytes(header.try_into().expect("four bytes")) as usize;
        if let Some(log) = sealed.len().checked_sub(header.saturating_add(18)) {
            sealed[14..18].copy_from_slice(&(log as u32).to_le_bytes());
        }
    }
    sealed.extend(crc32fast::hash(&sealed).to_le_bytes());
    if let Ok(replay) = Replay::from_bytes(&sealed) {
        assert_eq!(Replay::from_bytes(&replay.to_bytes()).as_ref(), Ok(&replay));
        _ = replay.verify();
    }
}

const PLAYERS: u64 = 4;

/// Reads the bytes as things that four clients do to a lobby. Returns how many rounds finished.
pub fn rooms(data: &[u8]) -> u32 {
    let mut run = Run {
        lobby: Lobby::new(Limits::default(), [0; 32]),
        now: Duration::ZERO,
        room: None,
        epochs: [0; 5],
        rounds: 0,
    };
    for player in 1..=PLAYERS {
        run.connect(player, 3 * player as u8);
    }
    for &[action, a, b, c] in data.as_chunks().0.iter().take(400) {
        let player = 1 + u64::from(action >> 6);
        match action % 32 {
            0..=3 => run.wait(u64::from(a)),
            4 => run.lobby.disconnect(run.now, ConnectionId(player)),
            5 => run.connect(player, a),
            6 => run.lobby.fell_behind(ConnectionId(player)),
            7 => run.now += time_of(a.into()),
            kind => run.lobby.receive(
                run.now,
                ConnectionId(player),
                run.message(kind, player, [a, b, c]),
            ),
        }
        run.check_effects();
    }
    for player in 1..=PLAYERS {
        run.lobby.disconnect(run.now, ConnectionId(player));
    }
    // Spectators go first, and the host's ten minutes run from then.
    for absence in [SEAT_HELD_FOR, WAITING_ROOM_KEPT_FOR] {
        run.now += absence + Duration::from_secs(1);
        run.wait(1);
    }
    assert_eq!(run.lobby.stats().rooms, 0, "a room outlived its members");
    run.rounds
}

struct Run {
    lobby: Lobby,
    now: Duration,
    room: Option<RoomCode>,
    epochs: [u64; PLAYERS as usize + 1],
    rounds: u32,
}

impl Run {
    fn connect(&mut self, player: u64, kind: u8) {
        let mut hello = Hello::new("Fuzz");
        hello.stamped = kind & 1 == 0;
        hello.handling = Some(Handling { cancel_das: kind & 4 != 0, ..Handling::default() });
        if kind & 2 != 0 {
            hello.features = hello.features.with(Feature::Fine).with(Feature::Moves);
        }
        if kind & 8 != 0 {
            hello.features = hello.features.with(Feature::Packed);
        }
        self.lobby.disconnect(self.now, ConnectionId(player));
        self.lobby.connect(
            self.now,
            ConnectionId(player),
            Arrival::new(Account::rated(PlayerId(player), "", 1500), hello, None),
        );
    }

    fn wait(&mut self, ticks: u64) {
        for _ in 0..ticks {
            self.now += time_of(1);
            self.lobby.advance(self.now);
            self.check_effects();
        }
    }

    fn message(&self, kind: u8, sender: u64, [a, b, c]: [u8; 3]) -> ToServer {
        let key = |byte: u8| Key::ALL[usize::from(byte) % Key::ALL.len()];
        let player = PlayerId(if a < 240 { u64::from(a) % 6 } else { 1_000_000_001 });
        let room = self.room.map(String::from).unwrap_or_default();
        let tick = self
            .room
            .and_then(|room| self.lobby.recorder(room))
            .map_or(0, |recorder| recorder.round().tick());
        let near = |byte: u8| (tick + u32::from(byte % 140)).saturating_sub(70);
        let setting = Setting::ALL[usize::from(b) % Setting::ALL.len()];
        let value = if a & 4 == 0 { *setting.range().start() } else { *setting.range().end() };
        let options = RoomOptions {
            rules: Some(RuleSet::ALL[usize::from(a) % 4]),
            seats: Some(u32::from(b % 5)),
            first_to: Some(u32::from(1 + c % 2)),
            mode: Mode::ALL.get(usize::from(c >> 3)).copied(),
            changes: Some(Changes::from([(setting, value.into())])),
            teams: Some(u32::from(a & 2)),
            spectator_delay_s: Some(u32::from(a >> 7)),
            ..RoomOptions::default()
        };
        match kind {
            8 => ToServer::CreateRoom(options),
            9 => ToServer::Configure(options),
            10 | 11 => ToServer::join(room),
            12 => ToServer::spectate(room),
            13 => ToServer::QuickPlay,
            14 => ToServer::Leave,
            15 | 16 => ToServer::Ready { ready: a > 20, handling: None },
            17 => ToServer::Start,
            18 => {
                ToServer::AddBot { level: Level::LOWEST, pieces_per_minute: Some(u32::from(a) * 4) }
            }
            19 => match b % 8 {
                0 => ToServer::Unkick { player },
                1 | 2 => ToServer::Seat { player, seated: c > 127 },
                3 => ToServer::PassHost { player },
                4 => ToServer::NameRoom { name: char::from(c).into() },
                5 => ToServer::Rename { name: char::from(c).into() },
                _ => ToServer::Kick { player },
            },
            20 => ToServer::SetSeat(SeatChange {
                player,
                team: Some(b % 3),
                attack_percent: Some(c.into()),
                ..SeatChange::default()
            }),
            21 if c >= 192 => {
                let stack = Diagram::new(&"###.#.###. ".repeat(usize::from(a % 41)));
                let diagram = stack.queue("TI").hold('O').garbage(u32::from(1 + b % 100), 0);
                ToServer::StartFrom { position: Box::new(diagram.try_into().expect("it is legal")) }
            }
            21 => [
                ToServer::GiveUp,
                ToServer::Restart,
                ToServer::LastReplay,
                ToServer::Pause { paused: b > 127 },
            ][usize::from(a % 4)]
            .clone(),
            22 => ToServer::Target {
                mode: [TargetMode::Manual, TargetMode::Random, TargetMode::Weakest]
                    [usize::from(b % 3)],
                player: Some(player),
            },
            23 if c >= 64 => {
                let rows = vec!["###.#.###."; usize::from(a % 41)];
                let position = json!({"rows": rows, "queue": "TI", "combo": b % 2});
                let edit = match c % 3 {
                    0 => json!({"return": {"piece": u32::MAX >> (b % 32), "position": position}}),
                    1 => json!({"garbage": {"lines": a, "hole": b % 11}}),
                    _ => json!({"gravity": b > 127}),
                };
                let edit = serde_json::from_value(edit).expect("it is well formed");
                ToServer::Edit { epoch: self.epochs[sender as usize], tick: near(b), edit }
            }
            23 => ToServer::View { front: vec![player], own_board: b > 127 },
            24 | 25 => {
                ToServer::Tap { keys: [key(a), key(b), Key::HardDrop].repeat(usize::from(c % 24)) }
            }
            26 => ToServer::Key { key: key(a), down: b > 100 },
            _ => {
                let is_fine = kind >= 30;
                let stamp = if is_fine { 10 * near(b) + u32::from(a % 10) } else { near(b) };
                let inputs = Inputs {
                    epoch: self.epochs[sender as usize] + u64::from(c == 255),
                    through: near(a),
                    keys: vec![(stamp, key(c), c < 200); usize::from(c % 5).pow(4)],
                    held: if c % 16 == 0 {
                        vec![(key(b), u32::MAX >> (a % 32))]
                    } else {
                        Vec::new()
                    },
                };
                if is_fine { ToServer::FineInputs(inputs) } else { ToServer::Inputs(inputs) }
            }
        }
    }

    fn check_effects(&mut self) {
        while let Some(effect) = self.lobby.next_effect() {
            match effect {
                Effect::To(ConnectionId(to), Outgoing::Frame(bytes) | Outgoing::Patch(bytes)) => {
                    let message = if Snapshot::is_packed(&bytes) {
                        Snapshot::unpack(&bytes).map(ToClient::Snapshot)
                    } else {
                        ToClient::decode(std::str::from_utf8(&bytes).expect("text")).ok()
                    };
                    match message.expect("a message") {
                        // The lobby survives a room's panic, and this is how it tells of one.
                        ToClient::Error(error) => {
                            assert_ne!(error.code, downstack_protocol::ErrorCode::ServerError)
                        }
                        ToClient::Room(room) => {
                            assert!(room.players.len() as u32 <= room.settings.seats);
                            self.room = Some(room.room);
                        }
                        ToClient::Snapshot(snapshot) => {
                            for epoch in snapshot.boards.iter().filter_map(|board| board.epoch) {
                                self.epochs[to as usize] = epoch;
                            }
                        }
                        _ => {}
                    }
                }
                Effect::Think(question) => self.lobby.follow_plan(question.answer(1)),
                Effect::Save(round) => {
                    Replay::from_bytes(&round.replay.to_bytes())
                        .and_then(|replay| replay.verify())
                        .expect("the replay verifies");
                    self.rounds += 1;
                }
                _ => {}
            }
        }
    }
}
