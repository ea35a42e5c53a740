//! One player's records: their profile, and their games or series.

use downstack_protocol::records::{Page, Profile, StoredRound, StoredSeries};
use downstack_protocol::{PlayerId, t};
use egui::Ui;

use super::link::{Follower, Link, paged};
use super::{WIDTH, history, profile};
use crate::address::Address;
use crate::app::{Command, Context, Query};
use crate::draw::{AMBER, Face};
use crate::frame::Frame;
use crate::online::{Place, look_up};
use crate::screen::Screen;
use crate::ui;
use crate::ui::{Text, server_state};

#[derive(Default)]
pub struct PlayerRecords {
    profile: Query<Profile>,
    actions: super::actions::Actions,
    games: Query<Page<StoredRound>>,
    series: Query<Page<StoredSeries>>,
    shows_series: bool,
    page: u32,
}

impl PlayerRecords {
    pub fn show(&mut self, ui: &mut Ui, cx: &Context, player: PlayerId) -> Option<Link> {
        self.profile.ask(cx, look_up::profile(player));
        server_state::show_problem(ui, &mut self.profile);
        let (profile, is_own) = (self.profile.answer()?, player == cx.frame_state.me);
        ui.add(Text::new(&profile.name).face(Face::TITLE).colour(AMBER));
        if !is_own && !cx.is_alone() {
            self.actions.show(ui, cx, player);
        }
        profile::show(ui, profile, is_own, cx.date);
        ui.separator();
        if ui::choice(ui, &mut self.shows_series, [(false, t!("games")), (true, t!("series"))]) {
            self.page = 0;
        }
        if self.shows_series {
            self.series.ask(cx, look_up::series(Some(player), self.page));
            paged(ui, &mut self.page, &mut self.series, t!("no-series-yet"), |ui, all| {
                history::series(ui, all, Some(player), cx.date)
            })
        } else {
            self.games.ask(cx, look_up::games(player, self.page));
            paged(ui, &mut self.page, &mut self.games, t!("no-games-yet"), |ui, all| {
                history::games(ui, all, player, cx.date)
            })
        }
    }
}

pub struct PlayerPage {
    place: Place,
    player: PlayerId,
    records: PlayerRecords,
    links: Follower,
}

impl PlayerPage {
    pub fn new(place: Place, player: PlayerId) -> PlayerPage {
        PlayerPage { place, player, records: PlayerRecords::default(), links: Follower::default() }
    }
}

impl Screen for PlayerPage {
    fn update(&mut self, cx: &Context) {
        cx.send(Command::Connect(self.place.clone()));
    }

    fn show(&mut self, cx: &Context, frame: &mut Frame) {
        let contents = |ui: &mut Ui| {
            server_state::show(ui, cx).then(|| self.records.show(ui, cx, self.player))?
        };
        let clicked = ui::page(cx, frame, t!("profile"), WIDTH, contents);
        self.links.follow(cx, frame, &self.place, clicked);
    }

    fn back(&mut self, cx: &Context) {
        self.links.back(cx);
    }

    fn address(&self, _: &Context) -> Option<Address> {
        Some(Address::Player(self.player))
    }
}
