//! Choosing a solo game.

use downstack_engine::{Goal, Mode, RuleSet};
use downstack_protocol::records::{Answer, Profile, Query};
use downstack_protocol::{ToClient, ToServer};
use egui::{Button, Ui};

use crate::app::App;
use crate::draw::AMBER;
use crate::frame::Frame;
use crate::navigation::Navigation;
use crate::online::{Intent, Place};
use crate::screen::Screen;
use crate::ui::{self, Text, server_state};
use crate::words;

const WIDTH: f32 = 560.0;

pub struct Solo {
    place: Place,
    /// The welcome after which the bests were asked for.
    asked_after: Option<u32>,
    profile: Option<Profile>,
}

impl Solo {
    pub fn new(app: &App) -> Solo {
        Solo::at(app.chosen_server.clone().map_or(Place::Local, Place::Remote))
    }

    fn at(place: Place) -> Solo {
        Solo { place, asked_after: None, profile: None }
    }

    fn fetch_bests(&mut self, app: &mut App) {
        app.connect(&self.place);
        if app.frame_state.is_online()
            && self.asked_after.replace(app.heard.welcomes) != Some(app.heard.welcomes)
        {
            app.send(ToServer::Query(Query::Profile { player: app.frame_state.me }));
        }
        // A guest has no profile, which is nothing to complain of.
        for answer in app.answers.drain(..) {
            if let ToClient::Answer(Answer::Profile(profile)) = answer {
                self.profile = Some(profile);
            }
        }
    }

    /// Returns whether it was chosen.
    fn mode_row(&self, ui: &mut Ui, mode: Mode, rules: RuleSet) -> bool {
        let whole_rules = mode.applied_to(rules.rules());
        let about = match whole_rules.goal {
            Goal::Lines(lines) if mode.is_race() => {
                format!("Clear {lines} lines as fast as you can.")
            }
            Goal::Lines(lines) => format!("Score all you can in {lines} lines."),
            Goal::Ticks(_) => "Score all you can in two minutes.".into(),
            Goal::Dig(rows) => {
                format!("Race through {} rows of garbage.", rows + whole_rules.buried_rows)
            }
            Goal::Survive => "Last as long as you can.".into(),
            Goal::Endless => "With undo, hints, garbage and a board to paint.".into(),
        };
        let best = self.profile.as_ref().and_then(|profile| profile.best(mode, rules));
        let row = ui.horizontal_top(|ui| {
            let button =
                ui::first_focus(ui.add_sized([160.0, 44.0], Button::new(words::mode(mode))));
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                ui.add_space(4.0);
                ui::note(ui, about);
                if let Some(best) = best {
                    ui.add(
                        Text::new(format!("Your best: {}", words::record(mode, best)))
                            .colour(AMBER),
                    );
                }
            });
            button.clicked()
        });
        row.inner
    }

    fn place_choice(&mut self, ui: &mut Ui, app: &App) {
        let Some(server @ Place::Remote(_)) = app.usual_place().filter(|_| !app.is_browser())
        else {
            return;
        };
        let mut is_remote = self.place != Place::Local;
        if ui
            .checkbox(&mut is_remote, format!("Play on {}, for its leaderboard", server.name()))
            .changed()
        {
            *self = Solo::at(if is_remote { server } else { Place::Local });
        }
    }
}

impl Screen for Solo {
    fn show(&mut self, app: &mut App, frame: &mut Frame) -> Navigation {
        self.fetch_bests(app);
        let goes_back = ui::header(frame, "solo", WIDTH, |ui| ui::title_row(ui, "Solo"));
        ui::body(frame, "solo", WIDTH, |ui| {
            let mut rules = app.settings.solo_rules;
            ui::rule_set_choice(ui, &mut rules);
            ui::note(ui, words::about_rule_set(rules));
            app.settings.solo_rules = rules;
            ui.separator();
            for mode in Mode::ALL.into_iter().filter(|it| *it != Mode::Versus) {
                if self.mode_row(ui, mode, rules) {
                    app.start(&self.place, Intent::Solo(mode, rules));
                }
            }
            ui::note(ui, "To race friends, open a room and choose the race under Rules and seats.");
            self.place_choice(ui, app);
            server_state::show(ui, app);
        });
        if goes_back || frame.escaped() { Navigation::Back } else { Navigation::Stay }
    }
}
