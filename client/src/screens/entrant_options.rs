//! What can be done about one of a tournament's entrants, organisers or watchers.

use downstack_protocol::tournament::{
    Entrant, EntrantStatus, Ruling, TournamentInfo, TournamentPhase,
};
use downstack_protocol::{PlayerId, t};
use egui::Ui;

use crate::app::{ChatCommand, Command, Context, Question};
use crate::frame::Frame;
use crate::navigation::Route;
use crate::online::Channel;
use crate::screen::Screen;
use crate::ui::{self, Number, Text};
use crate::words;

pub struct EntrantOptions {
    player: PlayerId,
    /// As it is being edited.
    seed: Option<u32>,
}

impl EntrantOptions {
    pub fn new(player: PlayerId) -> EntrantOptions {
        EntrantOptions { player, seed: None }
    }

    fn form(&mut self, ui: &mut Ui, cx: &Context, info: &TournamentInfo, name: &str) {
        let (player, entrant) = (self.player, info.entrant(self.player));
        let done =
            |ui: &mut Ui| ui.add_enabled(!Number::is_any_wrong(ui.ctx()), ui::primary(t!("done")));
        let is_done = ui::row(ui, Text::heading(name).person(player), done).clicked();
        if let Some(it) = entrant.filter(|_| info.phase != TournamentPhase::Open) {
            let record =
                t!("seed-wins-won-losses", seed = it.seed, wins = it.wins, losses = it.losses);
            ui::note(
                ui,
                words::dotted([Some(record), words::absence(it.status).map(String::from)]),
            );
        }
        let is_other_person = player != cx.frame_state.me && !entrant.is_some_and(|it| it.bot);
        if let Some(chat) = cx.chat(Channel::Tournament).filter(|_| is_other_person) {
            let mut is_muted = chat.muted_for_me.contains(&player);
            if ui.checkbox(&mut is_muted, t!("mute-for-me")).changed() {
                cx.send(Command::Chat(Channel::Tournament, ChatCommand::Mute(player, is_muted)));
            }
        }
        if info.is_organiser(cx.frame_state.me) && !info.cancelled {
            let mut muted = info.muted.contains(&player);
            if is_other_person
                && !info.is_organiser(player)
                && ui.checkbox(&mut muted, t!("mute-for-everyone")).changed()
            {
                cx.rule(Ruling::Mute { player, muted });
            }
            let (mut organises, is_founder) =
                (info.is_organiser(player), info.organisers[0].player == player);
            if !is_founder
                && !entrant.is_some_and(|it| it.bot)
                && ui.checkbox(&mut organises, t!("co-organiser")).changed()
            {
                cx.rule(Ruling::CoOrganiser { player, organises });
            }
            if let Some(entrant) = entrant {
                self.rulings(ui, cx, info, entrant);
            }
        }
        if player == cx.frame_state.me && ui.button(t!("change-my-name")).clicked() {
            cx.push(Route::Name);
        } else if is_other_person && cx.is_moderator() && ui.button(t!("moderate")).clicked() {
            cx.replace(Route::Moderation(Some(player)));
        } else if is_done {
            cx.send(Command::Back);
        }
    }

    fn rulings(&mut self, ui: &mut Ui, cx: &Context, info: &TournamentInfo, entrant: &Entrant) {
        let (player, is_open) = (entrant.player, info.phase == TournamentPhase::Open);
        if is_open && entrant.status == EntrantStatus::In && !info.is_arena() {
            let seed = self.seed.get_or_insert(entrant.seed);
            Number::new(t!("seed"), 1..=info.entrants.len()).show(ui, cx, seed);
        }
        ui.horizontal_wrapped(|ui| {
            if matches!(entrant.status, EntrantStatus::Withdrawn | EntrantStatus::Disqualified)
                && ui.button(t!("reinstate")).clicked()
            {
                cx.rule(Ruling::Reinstate { player });
            }
            if entrant.status == EntrantStatus::Disqualified {
            } else if is_open && ui.button(t!("remove")).clicked() {
                cx.rule(Ruling::Disqualify { player });
            } else if !is_open && ui.button(t!("disqualify")).clicked() {
                let heading = t!("disqualify-name", name = words::entrant(info, entrant));
                let detail = t!("they-lose-every-match-they");
                cx.send(Question::of_ruling(info, heading, detail, Ruling::Disqualify { player }));
            }
        });
    }
}

impl Screen for EntrantOptions {
    fn show(&mut self, cx: &Context, frame: &mut Frame) {
        let Some(info) = cx.tournament() else { return cx.close() };
        let organiser =
            || info.organisers.iter().find(|it| it.player == self.player).map(|it| it.name.clone());
        let name = info.entrant(self.player).map(|it| words::entrant(&info, it)).or_else(organiser);
        let name = name.unwrap_or_else(|| cx.watcher_name(self.player));
        // A seed that was not touched follows the entrant, as others enter.
        let before = info.entrant(self.player).map(|it| it.seed);
        ui::dialog(frame, "entrant", |ui| self.form(ui, cx, &info, &name));
        self.seed.take_if(|seed| Some(*seed) == before);
    }

    fn back(&mut self, cx: &Context) {
        let info = cx.tournament();
        let entrant = info
            .as_ref()
            .and_then(|info| info.entrant(self.player))
            .filter(|it| it.status == EntrantStatus::In);
        if let Some(seed) = self.seed.filter(|&seed| entrant.is_some_and(|it| it.seed != seed)) {
            cx.rule(Ruling::Seed { player: self.player, seed });
        }
        cx.close();
    }
}
