//! What a moderator can do about one person.

use downstack_protocol::moderation::{Act, EVENING_HOURS, PersonStatus, Playing};
use downstack_protocol::{MAX_CHAT_CHARS, MAX_NAME_CHARS, PlayerId, ToServer};
use egui::{Button, Ui};

use crate::app::App;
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
    pub fn show(&mut self, ui: &mut Ui, app: &mut App, it: &PersonStatus) -> bool {
        if self.submission.is_acknowledged(app) {
            return true;
        } else if let Some(act) = self.asked.clone() {
            self.confirm(ui, app, it, act);
            return false;
        }
        let is_done =
            ui::row(ui, Text::heading(&it.name), |ui| ui.add(ui::primary("Done")).clicked());
        ui::note(ui, status(it));
        self.submission.show(ui);
        match self.chosen_act(ui, app, it) {
            Some(act @ (Act::Kick { .. } | Act::Ban { .. })) => self.asked = Some(act),
            Some(act) => self.submission.send(app, ToServer::Moderate(act)),
            None => {}
        }
        ui::note(ui, format!("A mute or a new name lasts {EVENING_HOURS} hours."));
        is_done
    }

    fn chosen_act(&mut self, ui: &mut Ui, app: &mut App, it: &PersonStatus) -> Option<Act> {
        let player = self.player;
        let name = Field::new("A new name", &mut self.name, MAX_NAME_CHARS);
        let renames = name.submit(ui, app, Button::new("Rename"), 104.0);
        Field::new("The reason for a kick or ban", &mut self.reason, MAX_CHAT_CHARS).show(ui, app);
        let reason = || self.reason.clone();
        let choices = [
            (!it.muted, "Mute", Act::Mute { player }),
            (it.muted, "Unmute", Act::Unmute { player }),
            (it.renamed && !it.muted, "Free their name", Act::Unmute { player }),
            (it.online, "Kick", Act::Kick { player, reason: reason() }),
            (!it.banned, "Ban", Act::Ban { player, reason: reason() }),
            (it.banned, "Unban", Act::Unban { player }),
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
    fn confirm(&mut self, ui: &mut Ui, app: &App, it: &PersonStatus, act: Act) {
        let is_ban = matches!(act, Act::Ban { .. });
        let (verb, yes, effect) = if is_ban {
            ("Ban", "Yes, ban", "They are kept out until they are unbanned.")
        } else {
            ("Kick", "Yes, kick", "They are disconnected, and can come back.")
        };
        ui::heading(
            ui,
            format!("{verb} {}?", words::numbered(&it.name, Some(words::number_of(it.player)))),
        );
        ui::label(ui, effect);
        match it.playing {
            Some(Playing::Match) => {
                ui::problem(ui, "They are playing a tournament match, and will forfeit it.")
            }
            Some(Playing::Series) => {
                ui::problem(ui, "They are playing a series, and will forfeit it.")
            }
            None => {}
        }
        if is_ban && it.in_tournament {
            ui::problem(
                ui,
                "They are disqualified from their tournament, and forfeit the matches that they have left.",
            );
        }
        if let Some(goes_ahead) = ui::yes_or_no(ui, yes) {
            self.asked = None;
            if goes_ahead {
                self.submission.send(app, ToServer::Moderate(act));
            }
        }
    }
}

pub fn status(it: &PersonStatus) -> String {
    let tags = [
        (it.online, "online"),
        (it.playing.is_some(), "playing"),
        (it.muted, "muted"),
        (it.renamed, "renamed"),
        (it.banned, "banned"),
    ];
    let tags = tags.into_iter().map(|(holds, tag)| holds.then(|| tag.into()));
    words::dotted([Some(format!("#{}", it.player))].into_iter().chain(tags))
}
