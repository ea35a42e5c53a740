//! Renaming a room or a tournament, by its code.

use downstack_protocol::moderation::Act;
use downstack_protocol::{MAX_ROOM_NAME_CHARS, ToServer};
use egui::{Button, Ui};

use crate::app::App;
use crate::ui::{self, Field, Submission};

const LONGEST_CODE: usize = 10;

pub struct Form {
    code: String,
    name: String,
    submission: Submission,
}

impl Form {
    /// With the code of the tournament or room that the moderator came from.
    pub fn new(app: &App) -> Form {
        let tournament = app.tournament_session.as_ref().map(|it| it.code.to_string());
        let room = app
            .frame_state
            .room
            .as_ref()
            .filter(|_| !app.frame_state.is_match())
            .map(|it| it.room.to_string());
        let code = room.or(tournament).unwrap_or_default();
        Form { code, name: String::new(), submission: Submission::default() }
    }

    pub fn show(&mut self, ui: &mut Ui, app: &mut App) {
        if self.submission.is_acknowledged(app) {
            self.name.clear();
        }
        ui::label(ui, "Rename a room or a tournament");
        Field::new("Its code", &mut self.code, LONGEST_CODE).show(ui, app);
        let name = Field::new("Its new name", &mut self.name, MAX_ROOM_NAME_CHARS);
        if name.submit(ui, app, Button::new("Rename it"), 120.0) {
            let name = self.name.clone();
            let act = match (self.code.parse(), self.code.parse()) {
                (Ok(room), _) => Act::RenameRoom { room, name },
                (_, Ok(tournament)) => Act::RenameTournament { tournament, name },
                _ => {
                    return self.submission.refuse(
                        "A room's code is five or ten letters, and a tournament's is eight.",
                    );
                }
            };
            self.submission.send(app, ToServer::Moderate(act));
        }
        self.submission.show(ui);
    }
}
