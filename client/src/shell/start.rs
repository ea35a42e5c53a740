//! Where the game opens: at what a link or a flag asks for, or back where this tab was.

use downstack_protocol::{RoomCode, RoomOptions, t};
use serde::{Deserialize, Serialize};

use crate::address::Address;
use crate::app::App;
use crate::launch::Start;
use crate::navigation::{Purpose, RecordsTab, ReplaySource, Route};
use crate::online::{ErrorPage, Intent, Place};
use crate::replay_file::ReplayFile;

const KEPT_WHEREABOUTS: &str = "whereabouts-1";

/// What a reload goes back to, where the address does not say.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Whereabouts {
    /// The address bar's.
    query: String,
    is_queuing: bool,
    /// The room of a game with nobody else.
    solo_room: Option<RoomCode>,
}

impl Whereabouts {
    pub fn of(app: &App, query: &str) -> Whereabouts {
        let session = app.room_session.as_ref();
        Whereabouts {
            query: query.into(),
            is_queuing: session
                .is_some_and(|it| it.way_back() == Intent::Quick && it.waiting.is_some()),
            solo_room: session
                .filter(|it| it.is_solo || it.is_on_ladder)
                .and_then(|it| Some(it.room?.0)),
        }
    }

    pub fn keep(&self, app: &mut App) {
        app.keep_over_reload(KEPT_WHEREABOUTS, self);
    }
}

/// Returns the page to open, over which any room then lies.
pub fn begin(app: &mut App, start: Start) -> Option<Route> {
    let this_computer = || Place::Remote("127.0.0.1".parse().expect("an address"));
    let usual = app.usual_place().unwrap_or_else(this_computer);
    let query = match &start {
        Start::Link(address) => Some(address.query()),
        Start::Title => Some(String::new()),
        _ => None,
    };
    let before = app
        .recall::<Whereabouts>(KEPT_WHEREABOUTS)
        .filter(|it| Some(&it.query) == query.as_ref())
        .unwrap_or_default();
    let asks_name = matches!(start, Start::Link(_));
    let mut page = None;
    match start {
        Start::Title => {
            let seated_on =
                app.identity.accounts.in_room_on.as_ref().and_then(|it| it.parse().ok());
            let is_wanted = |server: &_| app.chosen_server.as_ref().is_none_or(|it| it == server);
            if let Some(server) = seated_on.filter(is_wanted) {
                app.start(&Place::Remote(server), Intent::Resume);
            }
        }
        Start::Link(Address::Board(link)) => app.reopen_board(&link, before.solo_room),
        Start::Link(address) => {
            let is_on_ladder = address == Address::Bots;
            page = open(app, &usual, address);
            if before.solo_room.is_some() {
                app.start(&usual, Intent::Resume);
                app.edit_session(|session| session.is_on_ladder = is_on_ladder);
            }
        }
        Start::Flagged(destination) => app.follow(&usual, destination),
        Start::SignIn(link) => page = Some(Route::SignIn(link)),
        Start::BadLink => {
            let detail = t!("link-lacks-where-to-go");
            page =
                Some(Route::ErrorPage(ErrorPage::new(t!("link-is-not-complete"), detail).into()));
        }
        Start::Quick => app.start(&usual, Intent::Quick),
        Start::Host => {
            let place = app.chosen_server.clone().map_or(Place::Hosted, Place::Remote);
            app.start(&place, Intent::Create(RoomOptions::default()));
        }
        Start::Replay(replay) => {
            page = Some(Route::Replay(ReplaySource::File(Box::new(ReplayFile(*replay)))))
        }
    }
    if before.is_queuing {
        app.start(&usual, Intent::Quick);
    }
    if let Some(session) = &mut app.room_session {
        session.asks_name &= asks_name;
    }
    page
}

/// Returns the page at an address. For a room or a tournament, the app sets out by itself.
pub fn open(app: &mut App, place: &Place, address: Address) -> Option<Route> {
    Some(match address {
        Address::To(destination) => {
            app.follow(place, destination);
            return None;
        }
        Address::Board(link) => {
            app.open_board(&link);
            return None;
        }
        Address::Friends => Route::Friends,
        Address::Live(subject) => {
            app.connect(place);
            Route::Watch(subject)
        }
        Address::Stream(stream) => {
            app.begin_stream(place, stream);
            Route::Stream
        }
        Address::Review(id) => {
            app.connect(place);
            Route::Review(ReplaySource::Stored(id))
        }
        Address::Player(player) => Route::Profile(place.clone(), player),
        Address::Leaders(mode, rules) => Route::Records(RecordsTab::Leaders(mode, rules)),
        Address::RecentSeries => Route::Records(RecordsTab::Recent),
        Address::Records => Route::Records(RecordsTab::Mine),
        Address::Puzzle(which) => Route::Puzzle(place.clone(), which),
        Address::Puzzles => Route::Puzzles,
        Address::Lessons => Route::Lessons,
        Address::Drills => Route::Drills,
        Address::Bots => Route::Bots,
        Address::Solo => Route::Solo,
        Address::Rooms => Route::Browse(Purpose::Join),
        Address::Games => Route::Browse(Purpose::Watch),
        Address::Tournaments => Route::Tournaments,
        Address::Settings => Route::Settings,
    })
}
