//! The real lobby, rooms and links, joined by a virtual network on a virtual clock. Everything
//! follows from one seed, so any failure can be run again.
//!
//! - `transport` delays, stalls and cuts what they say to each other.
//! - `accounts` stands in for the store, with names alone, unless `records` adds the real one.
//! - `restarts` stops or kills the server, and starts it again.
//! - `checks` and `series_checks` hold what must always be true.
//! - From a seed, [`chaos`] makes up a series on a failing network, and [`room_actions`] a room of
//!   restless people, and [`tournament`] an unlucky evening.
//!   [`lag`] measures play on a bad network, and [`smoothness`] how it looks to others.

mod accounts;
pub mod chaos;
mod checks;
pub mod lag;
mod records;
mod restarts;
pub mod room_actions;
mod series_checks;
pub mod smoothness;
pub mod tournament;
mod transport;

use std::collections::HashMap;
use std::time::Duration;

use downstack_engine::{Diagram, Round};
use downstack_link::Link;
use downstack_protocol::{
    Feature, Features, Hello, PlayerId, Refusal, RoomCode, RoomOptions, ToClient, ToServer, time_of,
};
use downstack_server::Limits;
use downstack_server::lobby::{Address, Finished, FinishedSeries, Lobby};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use restarts::Machine;
pub use restarts::Stop;
use transport::Pipe;

pub use crate::line::Network;
use crate::{Typist, boards_seen_by, planning};

/// The longest that [`World::run_until`] waits, in virtual time.
const TIMEOUT: Duration = Duration::from_mins(30);

pub fn ms(milliseconds: u64) -> Duration {
    Duration::from_millis(milliseconds)
}

/// One of a world's clients.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Who(usize);

/// Rewrites or drops a message, as a modified client would.
pub type Tamper = Box<dyn FnMut(String) -> Option<String>>;

pub type LookUp = Box<dyn FnMut(&ToServer) -> Option<String>>;

#[derive(Default)]
pub struct Client {
    pub link: Link,
    pub network: Network,
    pub typist: Option<Typist>,
    /// Every message but snapshots and pongs.
    pub heard: Vec<ToClient>,
    pub bytes_heard: usize,
    pub snapshots_heard: usize,
    pub tamper_sent: Option<Tamper>,
    pub tamper_heard: Option<Tamper>,
    /// Corrections that came with garbage the client had not known of.
    pub garbage_corrections: u32,
    /// For quick play. Set it before the world next runs.
    pub rating: i32,
    /// For the limits per address, from which `None` is exempt. Set it before the world next runs.
    pub address: Option<Address>,
    /// Messages stay in the link, for a program that reads them itself, and `heard` stays empty.
    pub reads_own_messages: bool,
    /// Set it before the world next runs.
    pub is_moderator: bool,
    /// A client that draws nothing can wake seldom, which makes a crowd quick to run.
    frame_scale: u32,
    hello: Hello,
    clock_rate: f64,
    clock_offset: Duration,
    next_frame: Duration,
    frames: u64,
    stalled_until: Duration,
    is_cut: bool,
    has_quit: bool,
}

impl Client {
    fn refusals(&self) -> impl Iterator<Item = &Refusal> {
        self.heard
            .iter()
            .filter_map(|it| if let ToClient::Error(it) = it { Some(it) } else { None })
    }

    fn own_time(&self, now: Duration) -> Duration {
        self.clock_offset + now.mul_f64(self.clock_rate)
    }
}

pub struct World {
    seed: u64,
    now: Duration,
    random: ChaCha8Rng,
    pub lobby: Lobby,
    machine: Machine,
    /// The server's date when the world began, in seconds since 1970. With `None` it knows none.
    pub first_date: Option<i64>,
    /// Of every account that has said hello.
    names: HashMap<PlayerId, String>,
    /// The JSON that answers a moderator's request. With none, it is `not_found`.
    pub moderation: LookUp,
    records: Option<records::Records>,
    clients: Vec<Client>,
    pipes: Vec<Pipe>,
    pipes_made: u64,
    /// Every round that has ended, oldest first.
    pub finished: Vec<Finished>,
    /// Every series that would be stored, oldest first.
    pub finished_series: Vec<FinishedSeries>,
    /// For each of those, when it ended and how many rounds had by then.
    series_ends: Vec<(Duration, usize)>,
}

impl World {
    pub fn new(seed: u64) -> World {
        World::with_limits(seed, Limits::default())
    }

    pub fn with_limits(seed: u64, limits: Limits) -> World {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let lobby = Lobby::new(limits.clone(), random.random()).keeping_rooms(Duration::ZERO);
        World {
            seed,
            now: Duration::ZERO,
            random,
            lobby,
            machine: Machine::new(limits),
            first_date: None,
            names: HashMap::new(),
            moderation: Box::new(|_| None),
            records: None,
            clients: Vec::new(),
            pipes: Vec::new(),
            pipes_made: 0,
            finished: Vec::new(),
            finished_series: Vec::new(),
            series_ends: Vec::new(),
        }
    }

    /// `clock_rate` is how fast the client's clock runs: 1.1 is 10% fast.
    pub fn add(&mut self, hello: Hello, network: Network, clock_rate: f64) -> Who {
        let clock_offset = ms(self.random.random_range(0..1_000_000));
        self.clients.push(Client {
            link: Link::new(clock_offset + self.now.mul_f64(clock_rate), hello.clone()),
            network,
            rating: 1500,
            frame_scale: 1,
            hello,
            clock_rate,
            clock_offset,
            next_frame: self.now + time_of(1).mul_f64(self.random.random()),
            ..Client::default()
        });
        Who(self.clients.len() - 1)
    }

    /// A stamped client with a true clock and a typist's handling.
    pub fn add_stamped(&mut self, network: Network) -> Who {
        self.add_knowing(Features::default(), network)
    }

    /// As [`World::add_stamped`], with fine handling, moves and packed snapshots, as the game has.
    pub fn add_fine(&mut self, network: Network) -> Who {
        let features = [Feature::Fine, Feature::Moves, Feature::Packed];
        self.add_knowing(features.into_iter().fold(Features::default(), Features::with), network)
    }

    fn add_knowing(&mut self, features: Features, network: Network) -> Who {
        let mut hello = Hello::stamped(format!("Player {}", self.clients.len() + 1));
        hello.handling = Some(Typist::HANDLING);
        hello.features = features;
        self.add(hello, network, 1.0)
    }

    /// Puts clients in a new room, with the first as its host.
    pub fn gather(&mut self, players: &[Who], options: RoomOptions) -> RoomCode {
        let options =
            RoomOptions { seats: options.seats.or(Some(players.len() as u32)), ..options };
        self.send(players[0], ToServer::CreateRoom(options));
        let code = self.run_until("a new room", |world| Some(world[players[0]].link.room()?.room));
        for &player in &players[1..] {
            self.send(player, ToServer::join(code));
            self.run_until("a seat", |world| world[player].link.room().map(drop));
        }
        code
    }

    /// Readies the players and waits until each has a piece.
    pub fn start(&mut self, players: &[Who]) {
        for &player in players {
            self.send(player, ToServer::ready());
        }
        self.run_until_playing(players);
    }

    /// As [`World::start`], with no countdown and with a diagram for each seated player.
    pub fn start_from(&mut self, players: &[Who], diagrams: impl IntoIterator<Item = Diagram>) {
        let room = self[players[0]].link.room().expect("the players are in a room").room;
        let started = self.lobby.start_from(room, planning::positions(diagrams));
        started.unwrap_or_else(|refusal| panic!("{refusal}"));
        self.run_until_playing(players);
    }

    fn run_until_playing(&mut self, players: &[Who]) {
        let has_piece = |link: &Link| {
            link.is_playing() && link.me().and_then(|me| link.board(me)?.piece).is_some()
        };
        self.run_until("the round to start", |world| {
            players.iter().all(|&who| has_piece(&world[who].link)).then_some(())
        });
    }

    pub fn now(&self) -> Duration {
        self.now
    }

    /// The server's, in seconds since 1970.
    pub fn date(&self) -> i64 {
        self.first_date.map_or(0, |first| first + self.now.as_secs() as i64)
    }

    pub fn id(&self, who: Who) -> PlayerId {
        self[who].link.me().expect("it has been welcomed")
    }

    /// The link, and the time on its own clock.
    pub fn link(&mut self, who: Who) -> (&mut Link, Duration) {
        let client = &mut self.clients[who.0];
        let now = client.own_time(self.now);
        (&mut client.link, now)
    }

    pub fn send(&mut self, who: Who, message: ToServer) {
        self[who].link.send(message);
    }

    pub fn key(&mut self, who: Who, key: downstack_engine::Key, down: bool) {
        let (link, now) = self.link(who);
        link.key(now, key, down);
    }

    /// The server's own state of the round in play.
    pub fn truth(&self, room: RoomCode) -> &Round {
        self.lobby.recorder(room).expect("a round is in play").round()
    }

    /// Nothing gets through either way for this long, and then all of it does, in order.
    pub fn stall(&mut self, who: Who, length: Duration) {
        self[who].stalled_until = self.now + length;
    }

    /// The client's connections die without either end being told, and new ones hang.
    pub fn cut(&mut self, who: Who) {
        self[who].is_cut = true;
        for pipe in self.pipes.iter_mut().filter(|pipe| pipe.client == who.0) {
            pipe.sever();
        }
    }

    pub fn restore(&mut self, who: Who) {
        self[who].is_cut = false;
    }

    /// The client sends what it has waiting, closes its connections and opens no more.
    pub fn quit(&mut self, who: Who) {
        self.carry_out_commands(who.0);
        self.abandon_pipes(who.0);
        self[who].has_quit = true;
    }

    /// The client's program is killed and started again with its saved token.
    pub fn restart(&mut self, who: Who) {
        self.abandon_pipes(who.0);
        let (link, now) = self.link(who);
        let token = link.welcome().map(|welcome| welcome.token.clone());
        let client = &mut self[who];
        client.hello.token = token.or(client.hello.token.take());
        client.link = Link::new(now, client.hello.clone());
    }

    /// As [`World::restart`], into a version of the program that has these features.
    pub fn restart_with(&mut self, who: Who, features: Features) {
        self[who].hello.features = features;
        self.restart(who);
    }

    pub fn run(&mut self, length: Duration) {
        let end = self.now + length;
        while self.now < end {
            self.step(end);
        }
    }

    pub fn run_until<T>(&mut self, what: &str, mut check: impl FnMut(&World) -> Option<T>) -> T {
        let deadline = self.now + TIMEOUT;
        loop {
            if let Some(answer) = check(self) {
                return answer;
            }
            assert!(self.now < deadline, "gave up waiting for {what}\n\n{}", self.pictures());
            self.step(deadline);
        }
    }

    /// Each room's boards, as the first client in it sees them.
    fn pictures(&self) -> String {
        let mut rooms = std::collections::HashSet::new();
        let links = self.clients.iter().map(|client| &client.link);
        let one_a_room = links.filter(|link| link.room().is_some_and(|it| rooms.insert(it.room)));
        one_a_room.map(boards_seen_by).collect()
    }

    /// The server's process stands still, while the clients go on.
    pub fn freeze_server(&mut self, length: Duration) {
        self.now += length;
    }

    /// Goes to the next moment at which anything happens.
    fn step(&mut self, latest: Duration) {
        for client in 0..self.clients.len() {
            self.carry_out_commands(client);
        }
        let frames = self.clients.iter().map(|client| client.next_frame);
        let arrivals =
            self.pipes.iter().filter_map(|pipe| pipe.next_arrival(&self.clients[pipe.client]));
        let mut next = frames.chain(arrivals).fold(Duration::MAX, Duration::min);
        // A step looks at every client, so in a crowd a step for each event would be quadratic.
        if self.clients.len() > 32 {
            next = next.max(self.now + ms(2));
        }
        self.now = next.min(latest).min(self.server_wakes_at()).max(self.now);

        self.advance_server();
        self.deliver();
        for client in &mut self.clients {
            if client.next_frame <= self.now {
                // Screens are near sixty hertz, never on it.
                let frame = Duration::from_micros(self.random.random_range(15_500..17_800));
                client.next_frame = self.now + frame * client.frame_scale;
                let now = client.own_time(self.now);
                client.frames += 1;
                client.link.advance(now);
                if let Some(typist) = &mut client.typist {
                    typist.frame(&mut client.link, now);
                }
            }
            if !client.reads_own_messages {
                client.heard.extend(std::iter::from_fn(|| client.link.next_message()));
            }
        }
    }
}

impl std::ops::Index<Who> for World {
    type Output = Client;

    fn index(&self, who: Who) -> &Client {
        &self.clients[who.0]
    }
}

impl std::ops::IndexMut<Who> for World {
    fn index_mut(&mut self, who: Who) -> &mut Client {
        &mut self.clients[who.0]
    }
}

impl Drop for World {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("the world of seed {} failed at {:?}", self.seed, self.now);
        }
    }
}
