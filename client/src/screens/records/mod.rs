//! A server's leaderboards, profiles, rounds and series.

mod career;
mod history;

use downstack_engine::{Mode, Preset};
use downstack_link::{Invitation, Status};
use downstack_protocol::records::{
    Answer, Career, FoundPlayer, Match, Page, Query, Ranking, StoredSeries,
};
use downstack_protocol::{MAX_NAME_CHARS, PlayerId, ToClient, ToServer};

use crate::app::App;
use crate::draw::{AMBER, RED};
use crate::egui::{Button, Grid, Ui};
use crate::frame::Frame;
use crate::navigation::{Navigation, Route, Screen};
use crate::session::{Place, Session};
use crate::ui::widgets::{centred, choice, heading, note, pager, preset_choice, text_field};
use crate::words;

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    /// Someone's, or our own.
    Profile(Option<PlayerId>),
    Board(Mode),
    /// The whole server's.
    Series,
    Search,
}

/// What the server has said about the open tab.
#[derive(Default)]
struct Answers {
    career: Option<Career>,
    matches: Option<Page<Match>>,
    series: Option<Page<StoredSeries>>,
    rankings: Option<Page<Ranking>>,
    found: Option<Page<FoundPlayer>>,
}

pub struct Records {
    place: Place,
    session: Result<Session, String>,
    tab: Tab,
    rules: Preset,
    page: u32,
    is_asked: bool,
    /// A profile lists series instead of rounds.
    shows_series: bool,
    search: String,
    answers: Answers,
    wanted_replay: u64,
}

impl Records {
    pub fn new(app: &mut App) -> Records {
        Records::at(app, app.usual_server().map_or(Place::Local, Place::Remote), Tab::Profile(None))
    }

    fn at(app: &mut App, place: Place, tab: Tab) -> Records {
        let (session, rules) = (Session::open(app, &place, true), app.settings.solo_rules);
        Records {
            place,
            session,
            tab,
            rules,
            page: 0,
            is_asked: false,
            shows_series: false,
            search: String::new(),
            answers: Answers::default(),
            wanted_replay: 0,
        }
    }

    fn poll(&mut self, app: &mut App) -> Option<Navigation> {
        let session = self.session.as_ref().ok()?;
        session.remember(app);
        let (me, status) = session.with(|link, _| (link.me(), link.status().clone()));
        if let Status::Failed(_) = status {
            return None;
        }
        if let Some(me) = me.filter(|_| !std::mem::replace(&mut self.is_asked, true)) {
            self.requests(me).into_iter().for_each(|request| session.send(request));
        }
        while let Some(message) = session.with(|link, _| link.next_message()) {
            match message {
                ToClient::Answer(Answer::Profile(_)) => {
                    self.answers.career = session.with(|link, _| link.career().cloned())
                }
                ToClient::Answer(Answer::Leaderboard(_)) => {
                    self.answers.rankings = session.with(|link, _| link.rankings().cloned())
                }
                ToClient::Answer(Answer::Matches(page)) => self.answers.matches = Some(page),
                ToClient::Answer(Answer::Series(page)) => self.answers.series = Some(page),
                ToClient::Answer(Answer::Players(page)) => self.answers.found = Some(page),
                ToClient::Error(refusal) => app.toast(refusal.message),
                ToClient::Replay { base64 } => {
                    let (_, replay) = crate::replay_file::decode(&base64)
                        .inspect_err(|problem| app.toast(problem))
                        .ok()?;
                    let can_be_shared = matches!(session.place, Place::Remote(_))
                        && session.has_web_client(app) == Some(true);
                    let link = can_be_shared.then(|| {
                        session.public_address().link_to(Invitation::Replay(self.wanted_replay))
                    });
                    return Some(Navigation::Push(Route::Replay(Box::new(replay), link)));
                }
                _ => {}
            }
        }
        None
    }

    fn requests(&self, me: PlayerId) -> Vec<ToServer> {
        let page = self.page;
        let queries = match self.tab {
            Tab::Board(mode) => vec![Query::Leaderboard { mode, rules: self.rules, page }],
            Tab::Series => vec![Query::Series { player: None, page }],
            Tab::Profile(player) => {
                let player = player.unwrap_or(me);
                let series = Query::Series { player: Some(player), page };
                let history =
                    if self.shows_series { series } else { Query::Matches { player, page } };
                vec![Query::Profile { player }, history]
            }
            Tab::Search if self.search.trim().is_empty() => Vec::new(),
            Tab::Search => return vec![ToServer::FindPlayers { name: self.search.clone(), page }],
        };
        queries.into_iter().map(ToServer::Query).collect()
    }

    fn turn_to(&mut self, tab: Tab) {
        (self.tab, self.page, self.is_asked) = (tab, 0, false);
        self.answers = Answers::default();
    }

    fn server_row(&mut self, ui: &mut Ui, app: &mut App) {
        let remote = app
            .settings
            .servers
            .iter()
            .filter_map(|server| Some((server.clone(), Place::Remote(server.parse().ok()?))));
        let places: Vec<(String, Place)> =
            [("This computer".into(), Place::Local)].into_iter().chain(remote).collect();
        ui.horizontal_wrapped(|ui| {
            for (label, place) in places {
                if ui.add(Button::new(label).small().selected(place == self.place)).clicked() {
                    *self = Records::at(
                        app,
                        place,
                        if let Tab::Profile(_) = self.tab { Tab::Profile(None) } else { self.tab },
                    );
                }
            }
        });
    }

    /// Returns a replay to open.
    fn board(&mut self, ui: &mut Ui, app: &mut App, mode: Mode) -> Option<u64> {
        if mode != Mode::Versus && preset_choice(ui, &mut self.rules) {
            self.turn_to(self.tab);
        }
        let (standings, mut replay) = (self.answers.rankings.clone()?, None);
        if standings.items.is_empty() {
            note(ui, "Nobody is on this board yet.");
        }
        Grid::new("standings").striped(true).min_col_width(70.0).show(ui, |ui| {
            for ranking in &standings.items {
                let standing = &ranking.standing;
                app.platform.cover(ui.ctx(), &standing.name);
                ui.label(words::ordinal(standing.rank as u32));
                if ui.button(format!("{} #{}", standing.name, standing.player)).clicked() {
                    self.turn_to(Tab::Profile(Some(standing.player)));
                }
                ui.colored_label(
                    AMBER,
                    if mode == Mode::Versus {
                        words::rating(standing.value, ranking.provisional)
                    } else {
                        words::record(mode, standing.value)
                    },
                );
                replay = standing.replay.filter(|_| ui.button("Replay").clicked()).or(replay);
                if ranking.unchecked {
                    note(ui, "No replay to check");
                } else if ranking.provisional {
                    note(ui, "Provisional");
                }
                ui.end_row();
            }
        });
        self.is_asked &= !pager(ui, &mut self.page, standings.more);
        replay
    }

    fn profile(&mut self, ui: &mut Ui, app: &mut App) -> Option<u64> {
        let shown = self.answers.career.as_ref()?;
        let player = shown.profile.player;
        app.platform.cover(ui.ctx(), &shown.profile.name);
        career::show(ui, shown);
        ui.separator();
        if choice(ui, &mut self.shows_series, [(false, "Rounds"), (true, "Series")]) {
            (self.page, self.is_asked) = (0, false);
        }
        if self.shows_series {
            return self.series(ui, app, Some(player));
        }
        let (matches, mut replay) = (self.answers.matches.as_ref()?, None);
        if matches.items.is_empty() {
            note(ui, "No games yet.");
        }
        for played in &matches.items {
            played.players.iter().for_each(|player| app.platform.cover(ui.ctx(), &player.name));
            replay = history::match_row(ui, played, player).then_some(played.id).or(replay);
        }
        self.is_asked &= !pager(ui, &mut self.page, matches.more);
        replay
    }

    fn series(&mut self, ui: &mut Ui, app: &mut App, player: Option<PlayerId>) -> Option<u64> {
        let (page, mut replay) = (self.answers.series.as_ref()?, None);
        if page.items.is_empty() {
            note(ui, "No series yet.");
        }
        for series in &page.items {
            series.players.iter().for_each(|player| app.platform.cover(ui.ctx(), &player.name));
            replay = history::series_row(ui, series, player).or(replay);
        }
        self.is_asked &= !pager(ui, &mut self.page, page.more);
        replay
    }

    fn search(&mut self, ui: &mut Ui, app: &mut App) {
        let form = |ui: &mut Ui| {
            let (_, entered) = text_field(ui, app, &mut self.search, "Part of a name", |field| {
                field.char_limit(MAX_NAME_CHARS).desired_width(200.0)
            });
            ui.button("Find").clicked() || entered
        };
        if ui.horizontal(form).inner {
            self.turn_to(Tab::Search);
        }
        let Some(page) = self.answers.found.clone() else { return };
        if page.items.is_empty() {
            note(ui, "Nobody here has such a name.");
        }
        for found in &page.items {
            app.platform.cover(ui.ctx(), &found.name);
            ui.horizontal_wrapped(|ui| {
                if ui.button(format!("{} #{}", found.name, found.player)).clicked() {
                    self.turn_to(Tab::Profile(Some(found.player)));
                }
                ui.colored_label(AMBER, words::rating(found.rating, found.provisional));
                note(ui, words::count(found.rated_games.into(), "rated round"));
            });
        }
        self.is_asked &= !pager(ui, &mut self.page, page.more);
    }
}

impl Screen for Records {
    fn show(&mut self, app: &mut App, frame: &mut Frame) -> Option<Navigation> {
        if let Some(next) = self.poll(app) {
            return Some(next);
        }
        centred(frame, "records", 780.0, |ui| {
            ui.set_min_height(460.0);
            if heading(ui, frame, "Records") {
                return Some(Navigation::Home);
            }
            if app.platform.own_server().is_none() {
                self.server_row(ui, app);
            }
            let boards = [Mode::Marathon, Mode::Sprint, Mode::ScoreAttack, Mode::Dig]
                .map(|mode| (Tab::Board(mode), words::mode(mode)));
            if choice(
                ui,
                &mut self.tab,
                [(Tab::Profile(None), "My games"), (Tab::Board(Mode::Versus), "Rating")]
                    .into_iter()
                    .chain(boards)
                    .chain([(Tab::Series, "All series"), (Tab::Search, "Find a player")]),
            ) {
                self.turn_to(self.tab);
            }
            ui.separator();
            if let Ok(session) = &self.session
                && let Status::Failed(failure) = session.with(|link, _| link.status().clone())
            {
                ui.colored_label(RED, format!("{}: {failure}", session.address));
                if crate::ui::widgets::server_password(ui, app, session) {
                    *self = Records::at(app, self.place.clone(), self.tab);
                }
                return None;
            }
            self.wanted_replay = match (self.tab, &self.session) {
                (_, Err(problem)) => return Some(ui.colored_label(RED, problem)).and(None),
                (Tab::Board(mode), _) => self.board(ui, app, mode)?,
                (Tab::Profile(_), _) => self.profile(ui, app)?,
                (Tab::Series, _) => self.series(ui, app, None)?,
                (Tab::Search, _) => {
                    self.search(ui, app);
                    return None;
                }
            };
            self.session
                .as_ref()
                .ok()?
                .send(ToServer::Query(Query::Replay { id: self.wanted_replay }));
            None
        })
    }
}
