//! A server's leaderboards, profiles and match history.

use downstack_engine::{Mode, Preset};
use downstack_link::{Invitation, Status};
use downstack_protocol::records::{Answer, Match, Page, Profile, Query, Standing};
use downstack_protocol::{PlayerId, ToClient, ToServer};

use super::title::Title;
use super::widgets::{centred, choice, heading, note, pager, preset_choice};
use super::{Next, Screen, go, replay};
use crate::app::{App, Frame};
use crate::draw::{AMBER, RED, TEAL};
use crate::egui::{Align, Button, Grid, Label, Layout, Ui};
use crate::session::{Place, Session};
use crate::words;

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    /// Someone's, or our own.
    Profile(Option<PlayerId>),
    Board(Mode),
}

pub struct Records {
    place: Place,
    session: Result<Session, String>,
    tab: Tab,
    rules: Preset,
    page: u32,
    is_asked: bool,
    profile: Option<Profile>,
    matches: Option<Page<Match>>,
    standings: Option<Page<Standing>>,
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
            profile: None,
            matches: None,
            standings: None,
            wanted_replay: 0,
        }
    }

    fn poll(&mut self, app: &mut App) -> Next {
        let session = self.session.as_ref().ok()?;
        session.remember(app);
        let (me, status) = session.with(|link, _| (link.me(), link.status().clone()));
        if let Status::Failed(_) = status {
            return None;
        }
        if me.is_some() && !std::mem::replace(&mut self.is_asked, true) {
            let queries = match self.tab {
                Tab::Board(mode) => {
                    vec![Query::Leaderboard { mode, rules: self.rules, page: self.page }]
                }
                Tab::Profile(player) => vec![
                    Query::Profile { player: player.or(me)? },
                    Query::Matches { player: player.or(me)?, page: self.page },
                ],
            };
            queries.into_iter().for_each(|query| session.send(ToServer::Query(query)));
        }
        while let Some(message) = session.with(|link, _| link.next_message()) {
            match message {
                ToClient::Answer(Answer::Profile(profile)) => self.profile = Some(profile),
                ToClient::Answer(Answer::Matches(page)) => self.matches = Some(page),
                ToClient::Answer(Answer::Leaderboard(page)) => self.standings = Some(page),
                ToClient::Error(refusal) => app.toast(refusal.message),
                ToClient::Replay { base64 } => {
                    let (_, replay) =
                        replay::decode(&base64).inspect_err(|problem| app.toast(problem)).ok()?;
                    let can_be_shared = matches!(session.place, Place::Remote(_))
                        && session.has_web_client(app) == Some(true);
                    let link = can_be_shared.then(|| {
                        session.public_address().link_to(Invitation::Replay(self.wanted_replay))
                    });
                    let here = std::mem::replace(&mut self.session, Err(String::new()));
                    let back = Records {
                        session: here,
                        place: self.place.clone(),
                        is_asked: false,
                        profile: None,
                        matches: None,
                        standings: None,
                        ..*self
                    };
                    let mut player = replay::Player::new(replay, go(back));
                    player.link = link;
                    return go(player);
                }
                _ => {}
            }
        }
        None
    }

    fn turn_to(&mut self, tab: Tab) {
        (self.tab, self.page, self.is_asked) = (tab, 0, false);
        (self.profile, self.matches, self.standings) = (None, None, None);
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
                        if let Tab::Board(_) = self.tab { self.tab } else { Tab::Profile(None) },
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
        let (standings, mut replay) = (self.standings.clone()?, None);
        if standings.items.is_empty() {
            note(ui, "Nobody is on this board yet.");
        }
        Grid::new("standings").striped(true).min_col_width(70.0).show(ui, |ui| {
            for standing in &standings.items {
                app.platform.cover(ui.ctx(), &standing.name);
                ui.label(words::ordinal(standing.rank as u32));
                if ui.button(format!("{} #{}", standing.name, standing.player)).clicked() {
                    self.turn_to(Tab::Profile(Some(standing.player)));
                }
                ui.colored_label(
                    AMBER,
                    if mode == Mode::Versus {
                        standing.value.to_string()
                    } else {
                        words::record(mode, standing.value)
                    },
                );
                replay = standing.replay.filter(|_| ui.button("Replay").clicked()).or(replay);
                ui.end_row();
            }
        });
        self.is_asked &= !pager(ui, &mut self.page, standings.more);
        replay
    }

    fn profile(&mut self, ui: &mut Ui, app: &mut App) -> Option<u64> {
        let profile = self.profile.as_ref()?;
        let games = words::count(profile.rated_games.into(), "rated game");
        ui.colored_label(
            AMBER,
            format!(
                "{} #{}  ·  rating {} ± {}  ·  {games}",
                profile.name,
                profile.player,
                profile.rating,
                2 * profile.deviation
            ),
        );
        for record in &profile.records {
            note(
                ui,
                format!(
                    "{}, {}: {}",
                    words::mode(record.mode),
                    words::preset(record.rules),
                    words::record(record.mode, record.value)
                ),
            );
        }
        ui.separator();
        let (matches, mut replay) = (self.matches.as_ref()?, None);
        if matches.items.is_empty() {
            note(ui, "No games yet.");
        }
        for played in &matches.items {
            played.players.iter().for_each(|player| app.platform.cover(ui.ctx(), &player.name));
            replay = match_row(ui, played, profile.player).then_some(played.id).or(replay);
        }
        self.is_asked &= !pager(ui, &mut self.page, matches.more);
        replay
    }
}

/// Returns whether its replay was asked for.
fn match_row(ui: &mut Ui, played: &Match, player: PlayerId) -> bool {
    let Some(own) = played.players.iter().find(|it| it.player == player) else { return false };
    let what = match (played.players.iter().find(|it| it.player != player), played.seats) {
        (Some(other), 2) if own.won => format!("Beat {}", other.name),
        (Some(other), 2) if other.won => format!("Lost to {}", other.name),
        (Some(other), 2) => format!("Drew with {}", other.name),
        (Some(_), seats) => format!("{} of {seats}", words::ordinal(own.place)),
        (None, _) => format!(
            "{}: {}, {}",
            words::mode(played.mode),
            words::count(own.lines.into(), "line"),
            words::count(own.score as u64, "point")
        ),
    };
    let when = words::ago(macroquad::miniquad::date::now() as i64 - played.played_at);
    let row = |ui: &mut Ui| {
        let is_asked = ui.add_enabled(played.has_replay, Button::new("Replay")).clicked();
        note(
            ui,
            format!("{} · {} · {when}", words::preset(played.rules), words::clock(played.ticks)),
        );
        own.rating_change.map(|change| {
            ui.colored_label(if change < 0 { RED } else { TEAL }, format!("{change:+}"))
        });
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            ui.add(Label::new(what).truncate())
        });
        is_asked
    };
    ui.horizontal(|ui| ui.with_layout(Layout::right_to_left(Align::Center), row).inner).inner
}

impl Screen for Records {
    fn show(&mut self, app: &mut App, frame: &mut Frame) -> Next {
        if let Some(next) = self.poll(app) {
            return Some(next);
        }
        centred(frame, "records", 780.0, |ui| {
            ui.set_min_height(460.0);
            if heading(ui, frame, "Records") {
                return go(Title);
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
                    .chain(boards),
            ) {
                self.turn_to(self.tab);
            }
            ui.separator();
            if let Ok(session) = &self.session
                && let Status::Failed(failure) = session.with(|link, _| link.status().clone())
            {
                ui.colored_label(RED, format!("{}: {failure}", session.address));
                if super::widgets::server_password(ui, app, session) {
                    *self = Records::at(app, self.place.clone(), self.tab);
                }
                return None;
            }
            self.wanted_replay = match (self.tab, &self.session) {
                (_, Err(problem)) => return Some(ui.colored_label(RED, problem)).and(None),
                (Tab::Board(mode), _) => self.board(ui, app, mode)?,
                (Tab::Profile(_), _) => self.profile(ui, app)?,
            };
            self.session
                .as_ref()
                .ok()?
                .send(ToServer::Query(Query::Replay { id: self.wanted_replay }));
            None
        })
    }
}
