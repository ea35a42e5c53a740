//! Choosing a solo game.

use downstack_engine::{Goal, Mode, Preset};
use downstack_protocol::records::{Answer, Query, Record};
use downstack_protocol::{ToClient, ToServer};

use crate::app::App;
use crate::draw::AMBER;
use crate::egui::{Button, Ui};
use crate::frame::Frame;
use crate::intent::Intent;
use crate::navigation::{Navigation, Route, Screen};
use crate::session::{Place, Session};
use crate::ui::widgets::{centred, first_focus, heading, note, preset_choice};
use crate::words;

pub struct Menu {
    place: Place,
    /// Only for reading personal bests.
    session: Option<Session>,
    bests: Vec<Record>,
}

impl Menu {
    pub fn new(app: &mut App) -> Menu {
        Menu::at(app, app.given_server.clone().map_or(Place::Local, Place::Remote))
    }

    fn at(app: &mut App, place: Place) -> Menu {
        Menu { session: Session::open(app, &place, true).ok(), place, bests: Vec::new() }
    }

    fn fetch_bests(&mut self, app: &mut App) {
        let Some(session) = &self.session else { return };
        session.remember(app);
        while let Some(message) = session.with(|link, _| link.next_message()) {
            match message {
                ToClient::Welcome(welcome) => {
                    session.send(ToServer::Query(Query::Profile { player: welcome.player }))
                }
                ToClient::Answer(Answer::Profile(profile)) => self.bests = profile.records,
                _ => {}
            }
        }
    }

    /// Returns whether it was chosen.
    fn mode_row(&self, ui: &mut Ui, mode: Mode, rules: Preset) -> bool {
        let about = match mode.applied_to(rules.rules()).goal {
            Goal::Lines(lines) if mode.is_race() => {
                format!("Clear {lines} lines as fast as you can.")
            }
            Goal::Lines(lines) => format!("Score all you can in {lines} lines."),
            Goal::Ticks(_) => "Score all you can in two minutes.".into(),
            Goal::Dig(rows) => format!("Race through {rows} rows of garbage."),
            Goal::Survive => "Last as long as you can.".into(),
            Goal::Endless => "No clock and no way to lose.".into(),
        };
        let best = self.bests.iter().find(|best| (best.mode, best.rules) == (mode, rules));
        let row = ui.horizontal(|ui| {
            let button = first_focus(ui.add_sized([160.0, 46.0], Button::new(words::mode(mode))));
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                ui.add_space(if best.is_some() { 0.0 } else { 13.0 });
                note(ui, about);
                best.map(|best| {
                    ui.colored_label(
                        AMBER,
                        format!("Your best: {}", words::record(mode, best.value)),
                    )
                });
            });
            button.clicked()
        });
        row.inner
    }
}

impl Screen for Menu {
    fn show(&mut self, app: &mut App, frame: &mut Frame) -> Option<Navigation> {
        self.fetch_bests(app);
        centred(frame, "solo", 500.0, |ui| {
            if heading(ui, frame, "Solo") {
                return Some(Navigation::Home);
            }
            preset_choice(ui, &mut app.settings.solo_rules);
            ui.separator();
            let rules = app.settings.solo_rules;
            let chosen = Mode::SOLO
                .map(|mode| self.mode_row(ui, mode, rules).then_some(mode))
                .into_iter()
                .flatten()
                .next();
            if let Some(server) = app.usual_server().filter(|_| app.platform.own_server().is_none())
            {
                let mut is_remote = self.place != Place::Local;
                if ui
                    .checkbox(&mut is_remote, format!("Play on {server}, for its leaderboard"))
                    .changed()
                {
                    *self =
                        Menu::at(app, if is_remote { Place::Remote(server) } else { Place::Local });
                }
            }
            self.session.take_if(|_| chosen.is_some());
            Some(Navigation::Replace(Route::Online(
                self.place.clone(),
                Intent::Solo(chosen?, rules),
            )))
        })
    }
}
