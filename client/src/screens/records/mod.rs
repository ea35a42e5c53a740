//! A server's leaderboards, profiles, rounds and series.

mod actions;
mod charts;
mod history;
mod link;
mod player;
mod profile;
mod standings;

use downstack_engine::{Mode, RuleSet};
use downstack_protocol::records::{FoundPlayer, LeaderboardRow, Page, StoredSeries};
use downstack_protocol::{MAX_NAME_CHARS, t};
use egui::{Button, Ui};
use link::{Follower, Link, paged};
pub use player::PlayerPage;
use player::PlayerRecords;

use crate::address::Address;
use crate::app::{Command, Context, Query};
use crate::frame::Frame;
use crate::navigation::RecordsTab as Tab;
use crate::online::{Place, look_up};
use crate::screen::Screen;
use crate::ui::{Field, server_state};
use crate::{ui, words};

const WIDTH: f32 = 760.0;

/// What the server has said about the open tab.
#[derive(Default)]
struct Answers {
    own: PlayerRecords,
    series: Query<Page<StoredSeries>>,
    rankings: Query<Page<LeaderboardRow>>,
    found: Query<Page<FoundPlayer>>,
}

pub struct Records {
    place: Place,
    tab: Tab,
    page: u32,
    only_friends: bool,
    typed: String,
    searched: String,
    answers: Answers,
    links: Follower,
}

impl Records {
    pub fn new(cx: &Context, tab: Tab) -> Records {
        Records {
            place: cx.usual_place().unwrap_or(Place::Local),
            tab,
            page: 0,
            only_friends: false,
            typed: String::new(),
            searched: String::new(),
            answers: Answers::default(),
            links: Follower::default(),
        }
    }

    fn turn_to(&mut self, tab: Tab) {
        self.tab = tab;
        self.page = 0;
        self.answers = Answers::default();
    }

    fn server_choice(&mut self, ui: &mut Ui, cx: &Context) {
        let recent = cx.settings.servers.iter().filter_map(|it| it.parse().ok().map(Place::Remote));
        ui.horizontal_wrapped(|ui| {
            for place in [Place::Local].into_iter().chain(recent) {
                let button = Button::new(egui::RichText::new(place.label()).small()).truncate();
                if ui.add(button.selected(place.name() == self.place.name())).clicked() {
                    self.place = place;
                    self.turn_to(self.tab);
                }
            }
        });
    }

    fn contents(&mut self, ui: &mut Ui, cx: &Context) -> Option<Link> {
        if !server_state::show(ui, cx) {
            return None;
        }
        match self.tab {
            Tab::Mine => self.answers.own.show(ui, cx, cx.frame_state.me),
            Tab::Leaders(mode, rules) => self.leaders(ui, cx, mode, rules),
            Tab::Recent => {
                self.answers.series.ask(cx, look_up::series(None, self.page));
                paged(
                    ui,
                    &mut self.page,
                    &mut self.answers.series,
                    t!("no-series-yet"),
                    |ui, all| history::series(ui, all, None, cx.date),
                )
            }
            Tab::Search => self.search(ui, cx),
        }
    }

    fn leaders(
        &mut self,
        ui: &mut Ui,
        cx: &Context,
        mut mode: Mode,
        mut rules: RuleSet,
    ) -> Option<Link> {
        let name = |it| if it == Mode::Versus { t!("rating") } else { words::mode(it) };
        let boards = Mode::ALL.into_iter().filter(|&it| it != Mode::Practice);
        if ui::choice(ui, &mut mode, boards.map(|it| (it, name(it))))
            | (mode != Mode::Versus && ui::rule_set_choice(ui, &mut rules))
        {
            self.turn_to(Tab::Leaders(mode, rules));
        }
        if !cx.is_alone() && ui.checkbox(&mut self.only_friends, t!("only-friends")).changed() {
            self.turn_to(self.tab);
        }
        let board = if self.only_friends && !cx.is_alone() {
            look_up::leading_friends
        } else {
            look_up::leaders
        };
        self.answers.rankings.ask(cx, board(mode, rules, self.page));
        paged(
            ui,
            &mut self.page,
            &mut self.answers.rankings,
            t!("nobody-is-on-board-yet"),
            |ui, all| standings::leaders(ui, all, mode),
        )
    }

    fn search(&mut self, ui: &mut Ui, cx: &Context) -> Option<Link> {
        let field = Field::new(t!("part-of-name"), &mut self.typed, MAX_NAME_CHARS).first();
        if field.submit(ui, cx, t!("search")) {
            self.searched.clone_from(&self.typed);
            self.turn_to(Tab::Search);
        }
        if !self.searched.trim().is_empty() {
            self.answers.found.ask(cx, look_up::players(&self.searched, self.page));
        }
        paged(
            ui,
            &mut self.page,
            &mut self.answers.found,
            t!("nobody-here-has-such-name"),
            standings::found,
        )
    }
}

impl Screen for Records {
    fn update(&mut self, cx: &Context) {
        cx.send(Command::Connect(self.place.clone()));
    }

    fn show(&mut self, cx: &Context, frame: &mut Frame) {
        let leaders = match self.tab {
            Tab::Leaders(..) => self.tab,
            _ => Tab::Leaders(Mode::Versus, cx.settings.solo_rules),
        };
        let tabs = [
            (Tab::Mine, t!("mine")),
            (leaders, t!("leaders")),
            (Tab::Recent, t!("recent")),
            (Tab::Search, t!("find")),
        ];
        ui::header(frame, "records", WIDTH, |ui| {
            ui::title_row(ui, cx, t!("records"));
            if ui::choice(ui, &mut self.tab, tabs) {
                self.turn_to(self.tab);
            }
        });
        let id = ("records", std::mem::discriminant(&self.tab), self.page);
        let clicked = ui::body(frame.egui, id, WIDTH, |ui| {
            let before = self.place.clone();
            if !cx.is_browser() {
                self.server_choice(ui, cx);
            }
            // Another server is asked only once we are connected to it.
            (self.place == before).then(|| self.contents(ui, cx))?
        });
        self.links.follow(cx, frame, &self.place, clicked);
    }

    fn back(&mut self, cx: &Context) {
        self.links.back(cx);
    }

    fn address(&self, _: &Context) -> Option<Address> {
        Some(match self.tab {
            Tab::Leaders(mode, rules) => Address::Leaders(mode, rules),
            Tab::Recent => Address::RecentSeries,
            Tab::Mine | Tab::Search => Address::Records,
        })
    }
}
