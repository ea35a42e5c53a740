//! What can be done about one of a tournament's entrants, organisers or watchers.

use downstack_protocol::PlayerId;
use downstack_protocol::tournament::{
    Entrant, EntrantStatus, Ruling, TournamentInfo, TournamentPhase,
};
use egui::{Slider, Ui};

use crate::app::App;
use crate::frame::Frame;
use crate::navigation::{Navigation, Route};
use crate::screen::Screen;
use crate::ui::{self, Question, Text};
use crate::words;

pub struct EntrantOptions {
    player: PlayerId,
    /// As it is being edited.
    seed: Option<u32>,
    question: Option<Question>,
}

impl EntrantOptions {
    pub fn new(player: PlayerId) -> EntrantOptions {
        EntrantOptions { player, seed: None, question: None }
    }

    fn form(
        &mut self,
        ui: &mut Ui,
        app: &mut App,
        info: &TournamentInfo,
        name: &str,
    ) -> Navigation {
        let (player, entrant) = (self.player, info.entrant(self.player));
        let is_done = ui::row(ui, Text::heading(name), |ui| ui.add(ui::primary("Done")).clicked());
        if let Some(it) = entrant.filter(|_| info.phase != TournamentPhase::Open) {
            let record = format!("Seed {} · {} won, {} lost", it.seed, it.wins, it.losses);
            ui::note(
                ui,
                words::dotted([Some(record), words::absence(it.status).map(String::from)]),
            );
        }
        let is_other_person = player != app.frame_state.me && !entrant.is_some_and(|it| it.bot);
        if let Some(session) = app.tournament_session.as_mut().filter(|_| is_other_person) {
            let muted = &mut session.chat.muted_for_me;
            let mut is_muted = muted.contains(&player);
            if ui.checkbox(&mut is_muted, "Mute for me").changed() {
                _ = if is_muted { muted.insert(player) } else { muted.remove(&player) };
            }
        }
        if info.is_organiser(app.frame_state.me) && !info.cancelled {
            let mut muted = info.muted.contains(&player);
            if is_other_person
                && !info.is_organiser(player)
                && ui.checkbox(&mut muted, "Mute for everyone").changed()
            {
                app.rule(Ruling::Mute { player, muted });
            }
            let (mut organises, is_founder) =
                (info.is_organiser(player), info.organisers[0].player == player);
            if !is_founder
                && !entrant.is_some_and(|it| it.bot)
                && ui.checkbox(&mut organises, "Co-organiser").changed()
            {
                app.rule(Ruling::CoOrganiser { player, organises });
            }
            if let Some(entrant) = entrant {
                self.rulings(ui, app, info, entrant);
            }
        }
        if player == app.frame_state.me && ui.button("Change my name").clicked() {
            Navigation::Push(Route::Name)
        } else if is_other_person && app.is_moderator() && ui.button("Moderate").clicked() {
            Navigation::Replace(Route::Moderation(Some(player)))
        } else if is_done {
            self.finish(app, info)
        } else {
            Navigation::Stay
        }
    }

    fn rulings(&mut self, ui: &mut Ui, app: &App, info: &TournamentInfo, entrant: &Entrant) {
        let (player, is_open) = (entrant.player, info.phase == TournamentPhase::Open);
        if is_open && entrant.status == EntrantStatus::In {
            let seed =
                Slider::new(self.seed.get_or_insert(entrant.seed), 1..=info.entrants.len() as u32);
            ui::form_row(ui, "Seed", |ui| ui.add(seed));
        }
        ui.horizontal_wrapped(|ui| {
            if words::absence(entrant.status).is_some() && ui.button("Reinstate").clicked() {
                app.rule(Ruling::Reinstate { player });
            }
            if entrant.status == EntrantStatus::Disqualified {
            } else if is_open && ui.button("Remove").clicked() {
                app.rule(Ruling::Disqualify { player });
            } else if !is_open && ui.button("Disqualify").clicked() {
                let heading = format!("Disqualify {}?", words::entrant(info, entrant));
                let detail = "They lose every match that they have left, and are placed last. Reinstate takes it back.";
                self.question =
                    Some(Question::of_ruling(info, heading, detail, Ruling::Disqualify { player }));
            }
        });
    }

    fn finish(&self, app: &App, info: &TournamentInfo) -> Navigation {
        let entrant = info.entrant(self.player).filter(|it| it.status == EntrantStatus::In);
        if let Some(seed) = self.seed.filter(|&seed| entrant.is_some_and(|it| it.seed != seed)) {
            app.rule(Ruling::Seed { player: self.player, seed });
        }
        Navigation::Back
    }
}

impl Screen for EntrantOptions {
    fn show(&mut self, app: &mut App, frame: &mut Frame) -> Navigation {
        let Some(info) = app.tournament() else { return Navigation::Back };
        let organiser =
            || info.organisers.iter().find(|it| it.player == self.player).map(|it| it.name.clone());
        let name = info.entrant(self.player).map(|it| words::entrant(&info, it)).or_else(organiser);
        let name = name.unwrap_or_else(|| app.watcher_name(self.player));
        // A seed that was not touched follows the entrant, as others enter.
        let before = info.entrant(self.player).map(|it| it.seed);
        let navigation = ui::dialog(frame, "entrant", |ui| self.form(ui, app, &info, &name));
        self.seed.take_if(|seed| Some(*seed) == before);
        let was_asking = Question::show(&mut self.question, app, frame);
        if frame.escaped() && !was_asking { self.finish(app, &info) } else { navigation }
    }
}
