//! What a moderator can do about one person.

use downstack_protocol::moderation::{Act, EVENING_HOURS, PersonStatus};
use downstack_protocol::{MAX_CHAT_CHARS, MAX_NAME_CHARS, PlayerId};
use egui::{Button, Ui};

use crate::app::App;
use crate::ui::{self, Field, Text};
use crate::words;

pub struct Form {
    pub player: PlayerId,
    name: String,
    reason: String,
}

impl Form {
    pub fn new(player: PlayerId) -> Form {
        Form { player, name: String::new(), reason: String::new() }
    }

    /// Returns any act, and whether it was closed.
    pub fn show(&mut self, ui: &mut Ui, app: &mut App, it: &PersonStatus) -> (Option<Act>, bool) {
        let player = self.player;
        let is_done =
            ui::row(ui, Text::heading(&it.name), |ui| ui.add(ui::primary("Done")).clicked());
        ui::note(ui, status(it));
        let renames = Field::new("A new name", &mut self.name, MAX_NAME_CHARS).submit(
            ui,
            app,
            Button::new("Rename"),
            104.0,
        );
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
        ui::note(
            ui,
            format!(
                "A mute or a new name lasts {EVENING_HOURS} hours. Someone who is kicked can come back. A ban also disqualifies them from tournaments."
            ),
        );
        (renames.then(|| Act::Rename { player, name: self.name.clone() }).or(chosen), is_done)
    }
}

pub fn status(it: &PersonStatus) -> String {
    let tags = [
        (it.online, "online"),
        (it.muted, "muted"),
        (it.renamed, "renamed"),
        (it.banned, "banned"),
    ];
    let tags = tags.into_iter().map(|(holds, tag)| holds.then(|| tag.into()));
    words::dotted([Some(format!("#{}", it.player))].into_iter().chain(tags))
}
