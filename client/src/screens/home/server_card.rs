//! The server: whose it is, who is on the server, and what can be watched now.

use downstack_engine::sorting::sort_by_key;
use downstack_protocol::records::Page;
use downstack_protocol::tournament::{Format, TournamentInfo, TournamentListing, TournamentPhase};
use downstack_protocol::{About, Phase, Presence, RoomListing, clean_text, namesakes, t};
use egui::Ui;

use crate::app::{Command, Context, Query};
use crate::draw::{AMBER, Face, Icon, TEAL};
use crate::navigation::{AfterServer, Purpose, Route};
use crate::online::{Intent, Place, look_up};
use crate::stream::Subject;
use crate::ui::{Text, Tile, server_state};
use crate::{ui, words};

const REFRESH_SECONDS: f64 = 5.0;
const EVENTS_REFRESH_SECONDS: f64 = 20.0;
const NAMES_SHOWN: usize = 4;
const GAMES_SHOWN: usize = 3;

#[derive(Default)]
pub struct Card {
    about: Query<Box<About>>,
    rooms: Query<Page<RoomListing>>,
    events: Query<Page<TournamentListing>>,
}

impl Card {
    pub fn show(&mut self, ui: &mut Ui, cx: &Context) {
        let place = cx.usual_place();
        ui::card().show(ui, |ui| {
            let change = if place.is_some() { t!("change") } else { t!("choose") };
            let name = server_name(cx);
            let title = match &place {
                None => t!("no-server-yet"),
                Some(_) if name.is_empty() => t!("here-now"),
                Some(_) => &name,
            };
            let title = Text::new(title).face(Face::TITLE);
            if ui::row(ui, title, |ui| !cx.is_browser() && ui.add(ui::quiet(change)).clicked()) {
                cx.push(Route::Server(AfterServer::GoBack));
            }
            match &place {
                Some(Place::Hosted) => {
                    let address = cx.platform.hosting_at().unwrap_or_default();
                    ui::note(ui, t!("hosting-at-address", address = address))
                }
                Some(place) => ui::note(ui, place.label()),
                None => ui::note(ui, t!("bots-and-solo-games-need")),
            }
            match (&place, cx.presence()) {
                (Some(place), Some(presence)) => {
                    self.welcome(ui, cx, &name);
                    let others = presence.others.iter().map(|it| (it.player, it.name.as_str()));
                    ui.add(Text::new(who_is_online(presence)).people(others));
                    own_games(ui, cx, place, presence);
                    self.next_event(ui, cx);
                    self.live_games(ui, cx);
                }
                (Some(_), None) => _ = server_state::show(ui, cx),
                (None, _) => {}
            }
            if ui.add(Tile::new(Icon::WATCH, t!("watch")).small()).clicked() {
                let is_on_server = cx.presence().is_some();
                cx.push(if is_on_server {
                    Route::Watch(Subject::Best)
                } else {
                    Route::Browse(Purpose::Watch)
                });
            }
            if cx.presence().is_some() && ui.add(ui::quiet(t!("about-this-server"))).clicked() {
                cx.push(Route::About);
            }
        });
        if !cx.is_browser()
            && ui::row(ui, Text::note(""), |ui| ui.add(ui::quiet(t!("quit"))).clicked())
        {
            cx.send(cx.quit());
        }
    }

    fn welcome(&mut self, ui: &mut Ui, cx: &Context, name: &str) {
        self.about.ask(cx, look_up::about());
        // Just after a change of server, the answer is still the last one's.
        if let Some(about) =
            self.about.answer().filter(|it| it.name == name && !it.welcome.is_empty())
        {
            ui::label(ui, clean_text(&about.welcome));
        }
    }

    /// An arena that can be joined now, or else the next tournament with a start time.
    fn next_event(&mut self, ui: &mut Ui, cx: &Context) {
        self.events.ask_every(EVENTS_REFRESH_SECONDS, cx, look_up::tournaments(0));
        let start = |it: &TournamentListing| match it.phase {
            TournamentPhase::Running if it.settings.format == Format::Arena => Some(i64::MIN),
            TournamentPhase::Open => it.settings.starts_at,
            _ => None,
        };
        let listed = self.events.answer().into_iter().flat_map(|page| &page.items);
        let open = listed.filter(|it| !it.settings.has_password && start(it).is_some());
        let Some(next) = open.min_by_key(|it| start(it)) else { return };
        let when = ui::start_time::sentence(cx, &next.settings, next.phase);
        let when = when.unwrap_or_else(|| t!("arena-is-on-join").into());
        if ui.add(Text::new(&next.settings.name).colour(AMBER).link_with_note(when)).clicked() {
            cx.send(Command::OpenTournament(next.tournament));
        }
    }

    fn live_games(&mut self, ui: &mut Ui, cx: &Context) {
        self.rooms.ask_every(REFRESH_SECONDS, cx, look_up::rooms(0));
        let Some(rooms) = self.rooms.answer() else { return };
        let live: Vec<&RoomListing> = rooms
            .items
            .iter()
            .filter(|it| it.phase != Phase::Waiting && !it.settings.has_password)
            .take(GAMES_SHOWN)
            .collect();
        if live.is_empty() {
            return ui::note(ui, t!("no-game-is-on-just"));
        }
        ui::note(ui, t!("playing-now"));
        let namesakes = namesakes(live.iter().flat_map(|it| it.people()));
        for room in live {
            let who = words::who_is_seated(room, |player, name| {
                words::distinct_name(player, name, &namesakes)
            });
            if ui.add(Text::new(who).colour(TEAL).link()).clicked() {
                cx.start_here(Intent::Watch(room.room, None));
            }
        }
    }
}

/// Empty if it has none, or we are not on one.
fn server_name(cx: &Context) -> String {
    let welcome = cx.presence().and(cx.connection.as_ref()).and_then(|it| it.welcome.as_ref());
    About::short_name(welcome.map_or("", |it| &it.server_name))
}

/// For a screen on which the card is out of sight.
pub fn name_line(ui: &mut Ui, cx: &Context) {
    let name = server_name(cx);
    if !name.is_empty() && ui.add(Text::new(name).colour(TEAL).link()).clicked() {
        cx.push(Route::About);
    }
}

fn who_is_online(presence: &Presence) -> String {
    let namesakes = namesakes(presence.others.iter().map(|it| (it.player, it.name.as_str())));
    let shown = presence.others.iter().take(NAMES_SHOWN);
    let names: Vec<String> =
        shown.map(|it| words::distinct_name(it.player, &it.name, &namesakes)).collect();
    let online = presence.online;
    match (words::list(&names), (online as usize).saturating_sub(names.len() + 1)) {
        (names, 0) if names.is_empty() => t!("nobody-else-is-online").into(),
        (names, _) if names.is_empty() => t!("count-online", online = online),
        (names, 0) => t!("online-with-names", online = online, names = names),
        (names, more) => {
            t!("online-with-names-and-more", online = online, names = names, more = more)
        }
    }
}

/// Our tournaments, and any seat that another window has.
fn own_games(ui: &mut Ui, cx: &Context, place: &Place, presence: &Presence) {
    let state = &cx.frame_state;
    let is_ours =
        |info: &TournamentInfo| info.is_organiser(state.me) || info.entrant(state.me).is_some();
    let mut own: Vec<_> = state
        .tournaments
        .iter()
        .filter(|it| it.phase != TournamentPhase::Finished && is_ours(it))
        .collect();
    sort_by_key(&mut own, |info| info.tournament);
    for info in own {
        if ui::row(ui, Text::new(&info.settings.name).colour(AMBER), |ui| {
            ui.button(t!("back-to-it")).clicked()
        }) {
            cx.send(Command::OpenTournament(info.tournament));
        }
    }
    if let Some(elsewhere) = presence.elsewhere {
        ui::label(ui, words::elsewhere(elsewhere, cx.hides_code()));
        if ui.add(ui::primary(t!("move-game-here"))).clicked() {
            cx.send(Command::MoveGameHere(place.clone(), Intent::Resume));
        }
    }
}
