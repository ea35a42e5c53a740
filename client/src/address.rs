//! What the address bar says of a screen, so that it can be shared and survives a reload.

use downstack_engine::{Mode, RuleSet};
use downstack_link::Destination;
use downstack_protocol::PlayerId;
use downstack_protocol::puzzles::WhichPuzzle;

use crate::practice::rules_in;
use crate::stream::{Stream, Subject};

#[derive(Clone, Debug, PartialEq)]
pub enum Address {
    /// A room, a replay or a tournament, which other programs link to as well.
    To(Destination),
    /// Its whole query, which has a fumen and the rules.
    Board(String),
    Review(u64),
    Player(PlayerId),
    Friends,
    Live(Subject),
    Stream(Stream),
    Leaders(Mode, RuleSet),
    Puzzle(WhichPuzzle),
    Puzzles,
    Lessons,
    Drills,
    RecentSeries,
    /// Whoever opens it sees their own.
    Records,
    Bots,
    Solo,
    Rooms,
    Games,
    Tournaments,
    Settings,
}

/// Those that need no value.
const PAGES: [(&str, Address); 13] = [
    ("friends", Address::Friends),
    ("daily", Address::Puzzle(WhichPuzzle::Daily)),
    ("puzzles", Address::Puzzles),
    ("lessons", Address::Lessons),
    ("drills", Address::Drills),
    ("recent", Address::RecentSeries),
    ("records", Address::Records),
    ("bots", Address::Bots),
    ("solo", Address::Solo),
    ("rooms", Address::Rooms),
    ("games", Address::Games),
    ("tournaments", Address::Tournaments),
    ("settings", Address::Settings),
];

/// It names a screen, but not which of its kind.
pub struct IncompleteLink;

impl Address {
    /// With its `?`.
    pub fn query(&self) -> String {
        match self {
            Address::To(destination) => destination.query(),
            Address::Board(query) => query.clone(),
            Address::Live(subject) => format!("?live={subject}"),
            Address::Stream(stream) => stream.query(),
            Address::Review(id) => format!("?review={id}"),
            Address::Player(player) => format!("?player={player}"),
            Address::Puzzle(WhichPuzzle::Id(id)) => format!("?puzzle={id}"),
            Address::Leaders(mode, rules) => {
                format!("?leaders={}&rules={}", mode.name(), rules.name())
            }
            page => {
                PAGES.iter().filter(|it| it.1 == *page).map(|it| format!("?{}", it.0)).collect()
            }
        }
    }

    /// `None` for a link to the game itself.
    pub fn find_in(link: &str) -> Result<Option<Address>, IncompleteLink> {
        if let Some(destination) = Destination::find_in(link) {
            return Ok(Some(Address::To(destination)));
        }
        let query = link.trim().split_once('?').map_or("", |parts| parts.1);
        for pair in query.split(['&', '#']) {
            let (key, value) = pair.split_once('=').unwrap_or((pair, ""));
            let address = match key {
                "board" => Some(Address::Board(format!("?{query}"))),
                "live" => Subject::parse(value).map(Address::Live),
                "stream" => Subject::parse(value)
                    .and_then(|it| Stream::in_query(it, query))
                    .map(Address::Stream),
                "review" => value.parse().ok().map(Address::Review),
                "player" => value.parse().ok().map(PlayerId).map(Address::Player),
                "puzzle" => value.parse().ok().map(WhichPuzzle::Id).map(Address::Puzzle),
                "leaders" => {
                    let mode = Mode::ALL
                        .into_iter()
                        .find(|it| it.name() == value && *it != Mode::Practice);
                    mode.map(|mode| Address::Leaders(mode, rules_in(query).unwrap_or_default()))
                }
                "join" | "watch" | "replay" | "tournament" | "projector" => None,
                key => match PAGES.into_iter().find(|it| it.0 == key) {
                    Some((_, page)) => Some(page),
                    None => continue,
                },
            };
            return address.map(Some).ok_or(IncompleteLink);
        }
        Ok(None)
    }
}
