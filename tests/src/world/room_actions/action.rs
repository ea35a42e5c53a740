//! Everything that someone in a room can do.

use downstack_engine::bot::Level;
use downstack_engine::{Changes, RuleSet, Setting};
use downstack_protocol::{PlayerId, RoomCode, RoomOptions, SeatChange, ToServer};
use rand::RngExt;
use rand_chacha::ChaCha8Rng;

/// Declares each action once, so that none can be missing from `ALL`.
macro_rules! actions {
    ($($(#[$doc:meta])* $mode:ident,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Action { $($(#[$doc])* $mode,)* }

        impl Action {
            pub const ALL: &[Action] = &[$(Action::$mode,)*];
        }
    };
}

actions! {
    Ready,
    Unready,
    Join,
    Spectate,
    Leave,
    QuickPlay,
    ChooseTeam,
    Rename,
    GiveUp,
    TopOut,
    Restart,
    Reload,
    Disconnect,
    /// Not a person's doing: the server stops or crashes.
    ServerRestart,
    Configure,
    Handicap,
    AddBot,
    Kick,
    Unkick,
    Seat,
    Unseat,
    PassHost,
    NameRoom,
    Start,
}

impl Action {
    pub(super) fn is_the_hosts(self) -> bool {
        self >= Action::Configure
    }

    /// `None` for those that are not a message.
    pub(super) fn message(
        self,
        room: RoomCode,
        own: PlayerId,
        player: PlayerId,
        random: &mut ChaCha8Rng,
    ) -> Option<ToServer> {
        Some(match self {
            Action::Ready => ToServer::ready(),
            Action::Unready => ToServer::Ready { ready: false, handling: None },
            Action::Join => ToServer::join(room),
            Action::Spectate => ToServer::spectate(room),
            Action::Leave => ToServer::Leave,
            Action::QuickPlay => ToServer::QuickPlay,
            Action::ChooseTeam => ToServer::SetSeat(SeatChange {
                player: own,
                team: Some(random.random_range(0..2)),
                ..SeatChange::default()
            }),
            Action::Rename => ToServer::Rename { name: format!("Name {}", random.random::<u8>()) },
            Action::GiveUp => ToServer::GiveUp,
            Action::Restart => ToServer::Restart,
            Action::Configure => ToServer::Configure(one_option(random)),
            Action::Handicap => ToServer::SetSeat(SeatChange {
                player,
                attack_percent: Some(50 * random.random_range(1..=2)),
                ..SeatChange::default()
            }),
            Action::AddBot => ToServer::AddBot { level: Level::LOWEST, pieces_per_minute: None },
            Action::Kick => ToServer::Kick { player },
            Action::Unkick => ToServer::Unkick { player },
            Action::Seat => ToServer::Seat { player, seated: true },
            Action::Unseat => ToServer::Seat { player, seated: false },
            Action::PassHost => ToServer::PassHost { player },
            Action::NameRoom => ToServer::NameRoom { name: "Club".into() },
            Action::Start => ToServer::Start,
            Action::TopOut | Action::Reload | Action::Disconnect | Action::ServerRestart => {
                return None;
            }
        })
    }
}

fn one_option(random: &mut ChaCha8Rng) -> RoomOptions {
    let mut options = RoomOptions::default();
    match random.random_range(0..8) {
        0 => options.rules = Some(RuleSet::ALL[random.random_range(0..3)]),
        1 => options.seats = Some(random.random_range(1..=4)),
        2 => options.first_to = Some(random.random_range(1..=3)),
        3 => options.teams = Some(2 * random.random_range(0..2)),
        4 => options.private = Some(random.random()),
        5 => options.changes = Some(Changes::from([(Setting::Previews, 3)])),
        _ => options.spectator_delay_s = Some(2 * random.random_range(0..3)),
    }
    options
}
