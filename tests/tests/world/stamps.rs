//! The rules of stamped input, to the tick, with reports written by hand.

use downstack_engine::{Key, Player};
use downstack_protocol::{
    ErrorCode, Hello, Inputs, RoomCode, RoomOptions, ToClient, ToServer, time_of,
};
use downstack_server::lobby::{Account, Arrival, ConnectionId, Effect, Lobby, Outgoing};
use downstack_tests::world::{Network, World, ms};

use crate::{Story, room, round};

const ME: ConnectionId = ConnectionId(1);

/// One stamped seat, and a lobby whose clock moves only when told to.
struct Bench {
    lobby: Lobby,
    tick: u64,
    room: Option<RoomCode>,
    epoch: u64,
    errors: Vec<ErrorCode>,
}

impl Bench {
    /// At the room's tick 0.
    fn new() -> Bench {
        let mut lobby = Lobby::new(Default::default(), [0; 32]);
        let account = Account::guest(downstack_protocol::PlayerId(1), "");
        lobby.connect(time_of(0), ME, Arrival::new(account, Hello::stamped("Ana"), None));
        lobby.receive(
            time_of(0),
            ME,
            ToServer::CreateRoom(RoomOptions { seats: Some(1), ..RoomOptions::default() }),
        );
        lobby.receive(time_of(0), ME, ToServer::ready());
        let mut bench = Bench { lobby, tick: 0, room: None, epoch: 0, errors: Vec::new() };
        bench.run(180);
        bench
    }

    fn run(&mut self, ticks: u64) -> &mut Bench {
        for _ in 0..ticks {
            self.tick += 1;
            self.lobby.advance(time_of(self.tick));
        }
        while let Some(effect) = self.lobby.next_effect() {
            let Effect::To(_, Outgoing::Frame(bytes) | Outgoing::Patch(bytes)) = effect else {
                continue;
            };
            match ToClient::decode(str::from_utf8(&bytes).unwrap()).unwrap() {
                ToClient::Room(room) => self.room = Some(room.room),
                ToClient::Snapshot(snapshot) => self.epoch = snapshot.boards[0].epoch.unwrap(),
                ToClient::Error(error) => self.errors.push(error.code),
                _ => {}
            }
        }
        self
    }

    fn report(&mut self, epoch: u64, through: u32, keys: &[(u32, Key, bool)]) -> &mut Bench {
        self.lobby.receive(
            time_of(self.tick),
            ME,
            ToServer::Inputs(Inputs { epoch, through, keys: keys.to_vec(), held: Vec::new() }),
        );
        self
    }

    fn player(&self) -> &Player {
        self.lobby.recorder(self.room.unwrap()).unwrap().round().seats()[0].player()
    }

    /// The seat's tick, its epoch, and how far left its piece has gone.
    fn state(&self) -> (u32, u64, i8) {
        let piece = self.player().piece().unwrap();
        (
            self.player().tick(),
            self.epoch,
            downstack_engine::RuleSet::Modern.rules().spawn_place(piece.kind).x - piece.x,
        )
    }
}

const TAP_LEFT: [(u32, Key, bool); 2] = [(5, Key::Left, true), (7, Key::Left, false)];

#[test]
fn a_seat_runs_only_as_far_as_reported_and_late_keys_act_on_their_own_ticks() {
    let mut bench = Bench::new();
    assert_eq!(bench.run(50).state(), (0, 1, 0));
    assert_eq!(
        bench.report(1, 20, &[(5, Key::Left, true), (16, Key::Left, false)]).run(1).state(),
        (20, 1, 2)
    );
    assert_eq!(bench.errors, []);
}

#[test]
fn keys_a_little_ahead_wait_for_the_room_and_further_ahead_are_refused() {
    let mut bench = Bench::new();
    assert_eq!(bench.report(1, 60, &TAP_LEFT).run(4).state(), (4, 1, 0));
    assert_eq!(bench.run(1).state(), (5, 1, 1));
    assert_eq!(bench.report(1, 66, &[]).run(3).state(), (5, 2, 1));
    assert_eq!(bench.errors, [ErrorCode::TooFarAhead]);
}

#[test]
fn past_the_lag_window_the_seat_is_run_on_and_the_epoch_rises_only_if_a_key_was_down() {
    assert_eq!(Bench::new().run(100).state(), (40, 1, 0));
    let mut holding = Bench::new();
    assert_eq!(holding.report(1, 6, &TAP_LEFT[..1]).run(66).state(), (6, 1, 1));
    assert_eq!(holding.run(34).state(), (40, 2, 1));
}

#[test]
fn keys_for_ticks_already_run_raise_the_epoch_and_old_epochs_are_dropped_silently() {
    let mut bench = Bench::new();
    assert_eq!(bench.run(70).report(1, 30, &TAP_LEFT).run(3).state(), (13, 2, 0));
    assert_eq!(bench.report(1, 70, &[(60, Key::Left, true)]).run(3).state(), (16, 2, 0));
    assert_eq!(bench.report(2, 70, &[(69, Key::Left, true)]).run(3).state(), (70, 2, 1));
    assert_eq!(bench.errors, []);
}

#[test]
fn a_flood_of_keys_cannot_fill_the_replay() {
    let mut bench = Bench::new();
    for tick in 1..=2 {
        bench.report(1, tick, &[(tick, Key::Cw, false); 800]).run(1);
    }
    assert_eq!(bench.errors, [ErrorCode::TooManyKeys]);
}

#[test]
fn a_report_out_of_order_is_refused_whole() {
    let mut bench = Bench::new();
    bench
        .run(30)
        .report(1, 20, &[TAP_LEFT[1], TAP_LEFT[0]])
        .report(1, 6, &TAP_LEFT)
        .report(1, 6, &[(0, Key::Left, true)])
        .report(9, 20, &[]);
    assert_eq!(bench.run(3).state(), (0, 1, 0));
    assert_eq!(bench.errors, [ErrorCode::BadInputs; 4]);
}

#[test]
fn a_key_held_through_the_countdown_is_charged_for_both_kinds_of_client() {
    for hello in [Hello::new("Plain"), Hello::stamped("Stamped")] {
        let mut world = World::new(1);
        let who = world.add(hello, Network { round_trip: ms(100), jitter: ms(0) }, 1.0);
        let code = world.gather(&[who], RoomOptions::default());
        world.say(who, ToServer::ready());
        world.key(who, Key::Left, true);
        world.run_until("tick 8", |world| {
            (world.truth(code).seats()[0].player().tick() >= 8).then_some(())
        });
        let player = world.truth(code).seats()[0].player();
        assert!(player.tick() < 14 && player.piece().unwrap().cells()[0].0 == 0, "{player:?}");
        assert_eq!(world[who].link.corrections(), 0);
    }
}

#[test]
fn a_client_that_runs_out_of_known_pieces_waits() {
    let (mut world, [ana], code) = round(RoomOptions {
        mode: Some(downstack_engine::Mode::Practice),
        ..RoomOptions::default()
    });
    world.run(ms(500));
    world.stall(ana, ms(900));
    for _ in 0..11 {
        world.tap(ana, Key::HardDrop);
        world.run(ms(75));
    }
    let seen = world[ana].link.board(world.id(ana)).unwrap();
    assert_eq!((seen.placed, seen.piece), (8, None));
    world.run(ms(1000));
    assert_eq!(
        (world.truth(code).seats()[0].player().totals().placed, world[ana].link.corrections()),
        (8, 0)
    );
}

#[test]
fn with_prediction_off_a_key_shows_after_a_round_trip() {
    let (mut world, [ana], _) = room(RoomOptions::default());
    world[ana].link.set_prediction(false);
    world.start(&[ana]);
    let column =
        |world: &World| world[ana].link.board(world.id(ana)).unwrap().piece.unwrap().cells[0].0;
    let (start, pressed) = (column(&world), world.now());
    world.tap(ana, Key::Left);
    world.run_until("the shift", |world| (column(world) == start - 1).then_some(()));
    assert!((ms(40)..ms(160)).contains(&(world.now() - pressed)));
}
