//! A server's leaderboards, profiles, rounds and series.

mod history;
mod link;
mod profile;
mod standings;

use downstack_engine::{Mode, RuleSet};
use downstack_protocol::records::{
    Answer, FoundPlayer, LeaderboardRow, Page, Profile, Query, StoredRound, StoredSeries,
};
use downstack_protocol::{MAX_NAME_CHARS, PlayerId, ToClient, ToServer};
use egui::{Button, Ui};
use link::Link;

use crate::app::App;
use crate::frame::Frame;
use crate::navigation::{Navigation, ReplaySource, Route};
use crate::online::Place;
use crate::screen::Screen;
use crate::ui::{self, Field, server_state};
use crate::words;

const WIDTH: f32 = 760.0;

#[derive(Clone, Copy, PartialEq, Hash)]
enum Tab {
    /// Someone's, or our own.
    Profile(Option<PlayerId>),
    Leaders,
    /// The whole server's.
    Series,
    Search,
}

/// What the server has said about the open tab.
#[derive(Default)]
struct Answers {
    profile: Option<Profile>,
    matches: Option<Page<StoredRound>>,
    series: Option<Page<StoredSeries>>,
    rankings: Option<Page<LeaderboardRow>>,
    found: Option<Page<FoundPlayer>>,
    problem: Option<String>,
}

pub struct Records {
    place: Place,
    tab: Tab,
    mode: Mode,
    rules: RuleSet,
    page: u32,
    /// A profile lists series instead of rounds.
    shows_series: bool,
    typed: String,
    searched: String,
    /// With the welcome after which they were sent.
    asked: Option<(u32, Vec<ToServer>)>,
    answers: Answers,
    /// Of a series, to choose a replay from.
    rounds: Option<Vec<u64>>,
}

impl Records {
    pub fn new(app: &App) -> Records {
        Records {
            place: app.usual_place().unwrap_or(Place::Local),
            tab: Tab::Profile(None),
            mode: Mode::Versus,
            rules: app.settings.solo_rules,
            page: 0,
            shows_series: false,
            typed: String::new(),
            searched: String::new(),
            asked: None,
            answers: Answers::default(),
            rounds: None,
        }
    }

    /// Asks whenever the tab needs something else, or the connection has come back.
    fn fetch(&mut self, app: &mut App) {
        app.connect(&self.place);
        for answer in app.answers.drain(..) {
            let answers = &mut self.answers;
            match answer {
                ToClient::Answer(Answer::Profile(profile)) => answers.profile = Some(profile),
                ToClient::Answer(Answer::Leaderboard(page)) => answers.rankings = Some(page),
                ToClient::Answer(Answer::Matches(page)) => answers.matches = Some(page),
                ToClient::Answer(Answer::Series(page)) => answers.series = Some(page),
                ToClient::Answer(Answer::Players(page)) => answers.found = Some(page),
                ToClient::Error(refusal) => answers.problem = Some(refusal.message),
                _ => {}
            }
        }
        let wanted = (app.heard.welcomes, self.requests(app));
        if app.frame_state.is_online() && self.asked.as_ref() != Some(&wanted) {
            for request in &wanted.1 {
                app.send(request.clone());
            }
            self.asked = Some(wanted);
            self.answers.problem = None;
        }
    }

    fn requests(&self, app: &App) -> Vec<ToServer> {
        let page = self.page;
        let queries = match self.tab {
            Tab::Leaders => vec![Query::leaderboard(self.mode, self.rules, page)],
            Tab::Series => vec![Query::Series { player: None, page }],
            Tab::Profile(player) => {
                let player = player.unwrap_or(app.frame_state.me);
                let series = Query::Series { player: Some(player), page };
                let history =
                    if self.shows_series { series } else { Query::Matches { player, page } };
                vec![Query::Profile { player }, history]
            }
            Tab::Search if self.searched.trim().is_empty() => Vec::new(),
            Tab::Search => {
                return vec![ToServer::FindPlayers { name: self.searched.clone(), page }];
            }
        };
        queries.into_iter().map(ToServer::Query).collect()
    }

    fn turn_to(&mut self, tab: Tab) {
        self.tab = tab;
        self.page = 0;
        self.asked = None;
        self.answers = Answers::default();
    }

    fn server_choice(&mut self, ui: &mut Ui, app: &App) {
        let recent =
            app.settings.servers.iter().filter_map(|it| it.parse().ok().map(Place::Remote));
        ui.horizontal_wrapped(|ui| {
            for place in [Place::Local].into_iter().chain(recent) {
                let button = Button::new(egui::RichText::new(place.name()).small()).truncate();
                if ui.add(button.selected(place.name() == self.place.name())).clicked() {
                    self.place = place;
                    self.turn_to(if let Tab::Profile(_) = self.tab {
                        Tab::Profile(None)
                    } else {
                        self.tab
                    });
                }
            }
        });
    }

    fn contents(&mut self, ui: &mut Ui, app: &mut App) -> Option<Link> {
        if !app.is_browser() {
            self.server_choice(ui, app);
        }
        if !server_state::show(ui, app) {
            return None;
        }
        if let Some(problem) = &self.answers.problem {
            ui::problem(ui, problem);
            self.asked.take_if(|_| ui.button("Try again").clicked());
        }
        match self.tab {
            Tab::Profile(_) => self.profile(ui, app.frame_state.me, app.date),
            Tab::Leaders => self.leaders(ui),
            Tab::Series => {
                paged(ui, &mut self.page, &self.answers.series, "No series yet.", |ui, all| {
                    history::series(ui, all, None, app.date)
                })
            }
            Tab::Search => self.search(ui, app),
        }
    }

    fn profile(&mut self, ui: &mut Ui, me: PlayerId, date: i64) -> Option<Link> {
        let profile = self.answers.profile.as_ref()?;
        let player = profile.player;
        profile::show(ui, profile, player == me, date);
        ui.separator();
        if ui::choice(ui, &mut self.shows_series, [(false, "Games"), (true, "Series")]) {
            self.page = 0;
        }
        if self.shows_series {
            paged(ui, &mut self.page, &self.answers.series, "No series yet.", |ui, all| {
                history::series(ui, all, Some(player), date)
            })
        } else {
            paged(ui, &mut self.page, &self.answers.matches, "No games yet.", |ui, all| {
                history::games(ui, all, player, date)
            })
        }
    }

    fn leaders(&mut self, ui: &mut Ui) -> Option<Link> {
        let name = |it| if it == Mode::Versus { "Rating" } else { words::mode(it) };
        let boards = Mode::ALL.into_iter().filter(|&it| it != Mode::Practice);
        if ui::choice(ui, &mut self.mode, boards.map(|it| (it, name(it))))
            | (self.mode != Mode::Versus && ui::rule_set_choice(ui, &mut self.rules))
        {
            self.turn_to(Tab::Leaders);
        }
        paged(
            ui,
            &mut self.page,
            &self.answers.rankings,
            "Nobody is on this board yet.",
            |ui, all| standings::leaders(ui, all, self.mode),
        )
    }

    fn search(&mut self, ui: &mut Ui, app: &mut App) -> Option<Link> {
        let field = Field::new("Part of a name", &mut self.typed, MAX_NAME_CHARS).first();
        if field.submit(ui, app, ui::primary("Search"), 80.0) {
            self.searched.clone_from(&self.typed);
            self.turn_to(Tab::Search);
        }
        paged(
            ui,
            &mut self.page,
            &self.answers.found,
            "Nobody here has such a name.",
            standings::found,
        )
    }

    /// Returns the one that was chosen.
    fn choose_round(&mut self, frame: &Frame) -> Option<Link> {
        let rounds = self.rounds.as_ref()?;
        let (closes, chosen) = ui::modal(frame, "rounds", |ui| {
            let (closes, mut chosen) = (ui::title_row(ui, "Which round?"), None);
            ui.horizontal_wrapped(|ui| {
                for (number, &id) in (1..).zip(rounds) {
                    if ui.button(format!("Round {number}")).clicked() {
                        chosen = Some(Link::Replay(id));
                    }
                }
            });
            (closes, chosen)
        });
        self.rounds.take_if(|_| closes || frame.escaped());
        chosen
    }
}

/// One page of a list, with the buttons to the others.
fn paged<T>(
    ui: &mut Ui,
    number: &mut u32,
    page: &Option<Page<T>>,
    if_empty: &str,
    show: impl FnOnce(&mut Ui, &[T]) -> Option<Link>,
) -> Option<Link> {
    let page = page.as_ref()?;
    let mut clicked = None;
    if page.items.is_empty() {
        ui::note(ui, if_empty);
    } else {
        clicked = show(ui, &page.items);
    }
    ui::pager(ui, number, page.more);
    clicked
}

impl Screen for Records {
    fn show(&mut self, app: &mut App, frame: &mut Frame) -> Navigation {
        self.fetch(app);
        let goes_back = ui::header(frame, "records", WIDTH, |ui| {
            let goes_back = ui::title_row(ui, "Records");
            let tabs = [
                (Tab::Profile(None), "Mine"),
                (Tab::Leaders, "Leaders"),
                (Tab::Series, "Recent"),
                (Tab::Search, "Find"),
            ];
            if ui::choice(ui, &mut self.tab, tabs) {
                self.turn_to(self.tab);
            }
            goes_back
        });
        if goes_back || (frame.escaped() && self.rounds.is_none()) {
            return Navigation::Back;
        }
        let clicked =
            ui::body(frame, ("records", self.tab, self.page), WIDTH, |ui| self.contents(ui, app));
        match self.choose_round(frame).or(clicked) {
            Some(Link::Replay(id)) => {
                return Navigation::Push(Route::Replay(ReplaySource::Stored(id)));
            }
            Some(Link::Review(id)) => {
                return Navigation::Push(Route::Review(ReplaySource::Stored(id)));
            }
            Some(Link::Profile(player)) => self.turn_to(Tab::Profile(Some(player))),
            Some(Link::Rounds(rounds)) => self.rounds = Some(rounds),
            None => {}
        }
        Navigation::Stay
    }
}
