//! What a moderator can do about one person.

use downstack_protocol::moderation::{Act, EVENING_HOURS, PersonStatus, Playing};
use downstack_protocol::{MAX_CHAT_CHARS, MAX_NAME_CHARS, PlayerId, ToServer, t};
use egui::Ui;

use crate::app::Context;
use crate::ui::{self, Field, Submission, Text};
use crate::words;

pub struct Form {
    pub player: PlayerId,
    name: String,
    reason: String,
    /// A kick or a ban that has yet to be confirmed.
    asked: Option<Act>,
    submission: Submission,
}

impl Form {
    pub fn new(player: PlayerId) -> Form {
        let (name, reason, submission) = Default::default();
        Form { player, name, reason, asked: None, submission }
    }

    /// Returns whether it is done with.
    pub fn show(&mut self, ui: &mut Ui, cx: &Context, it: &PersonStatus) -> bool {
        if self.submission.is_acknowledged(cx) {
            return true;
        } else if let Some(act) = self.asked.clone() {
            self.confirm(ui, cx, it, act);
            return false;
        }
        let is_done =
            ui::row(ui, Text::heading(&it.name), |ui| ui.add(ui::primary(t!("done"))).clicked());
        ui::note(ui, status(it));
        self.submission.show(ui);
        match self.chosen_act(ui, cx, it) {
            Some(act @ (Act::Kick { .. } | Act::Ban { .. })) => self.asked = Some(act),
            Some(act) => self.submission.send(cx, ToServer::Moderate(act)),
            None => {}
        }
        ui::note(ui, t!("mute-or-new-name-lasts", hours = EVENING_HOURS));
        is_done
    }

    fn chosen_act(&mut self, ui: &mut Ui, cx: &Context, it: &PersonStatus) -> Option<Act> {
        let player = self.player;
        let name = Field::new(t!("a-new-name"), &mut self.name, MAX_NAME_CHARS);
        let renames = name.with_button(ui, cx, t!("rename"));
        Field::new(t!("reason-for-kick-or-ban"), &mut self.reason, MAX_CHAT_CHARS).show(ui, cx);
        let reason = || self.reason.clone();
        let choices = [
            (!it.muted, t!("mute"), Act::Mute { player }),
            (it.muted, t!("unmute"), Act::Unmute { player }),
            (it.renamed && !it.muted, t!("free-their-name"), Act::Unmute { player }),
            (it.online, t!("kick"), Act::Kick { player, reason: reason() }),
            (!it.banned, t!("ban"), Act::Ban { player, reason: reason() }),
            (it.banned, t!("unban"), Act::Unban { player }),
        ];
        let buttons = |ui: &mut Ui| {
            let offered = choices.into_iter().filter(|choice| choice.0);
            offered.fold(None, |chosen, (_, label, act)| {
                ui.button(label).clicked().then_some(act).or(chosen)
            })
        };
        let chosen = ui.horizontal_wrapped(buttons).inner;
        renames.then(|| Act::Rename { player, name: self.name.clone() }).or(chosen)
    }

    /// It follows `it`, since they may start a match while the moderator thinks.
    fn confirm(&mut self, ui: &mut Ui, cx: &Context, it: &PersonStatus, act: Act) {
        let is_ban = matches!(act, Act::Ban { .. });
        let name = words::with_number(it.player, &it.name);
        let (question, yes, effect) = if is_ban {
            (t!("ban-name", name = name), t!("yes-ban"), t!("they-are-kept-out-until"))
        } else {
            (t!("kick-name", name = name), t!("yes-kick"), t!("they-are-disconnected-and-can"))
        };
        ui::heading(ui, question);
        ui::label(ui, effect);
        match it.playing {
            Some(Playing::Match) => ui::problem(ui, t!("they-are-playing-tournament-match")),
            Some(Playing::Series) => ui::problem(ui, t!("they-are-playing-series")),
            None => {}
        }
        if is_ban && it.in_tournament {
            ui::problem(ui, t!("they-are-disqualified-from-their"));
        }
        if let Some(goes_ahead) = ui::yes_or_no(ui, yes, t!("no")) {
            self.asked = None;
            if goes_ahead {
                self.submission.send(cx, ToServer::Moderate(act));
            }
        }
    }
}

pub fn status(it: &PersonStatus) -> String {
    let tags = [
        (it.online, t!("online")),
        (it.playing.is_some(), t!("playing")),
        (it.muted, t!("muted")),
        (it.renamed, t!("renamed")),
        (it.banned, t!("banned")),
    ];
    let tags = tags.into_iter().map(|(holds, tag)| holds.then(|| tag.into()));
    words::dotted([Some(format!("#{}", it.player))].into_iter().chain(tags))
}
