//! Waiting for quick play, with a well to warm up in.

use crate::app::App;
use crate::draw::Face;
use crate::frame::Frame;
use crate::navigation::{Navigation, Route};
use crate::online::{Intent, Step};
use crate::screen::Screen;
use crate::ui::practice_well::PracticeWell;
use crate::ui::{self, Text};
use crate::words;

#[derive(Default)]
pub struct Queue {
    well: PracticeWell,
}

impl Screen for Queue {
    fn redirect(&mut self, app: &mut App) -> Navigation {
        match app.room_session.as_ref().map(|session| session.step) {
            Some(Step::Asked | Step::Connecting | Step::Checking) => Navigation::Stay,
            _ => Navigation::Replace(Route::Entering),
        }
    }

    fn show(&mut self, app: &mut App, frame: &mut Frame) -> Navigation {
        let Some(session) = &app.room_session else { return Navigation::Home };
        let waiting =
            session.waiting.filter(|_| app.frame_state.is_online()).map(|count| match count {
                0 | 1 => "you are the only one waiting".into(),
                count => format!("{count} players are waiting"),
            });
        let status = words::dotted([Some(words::seconds(app.time - session.began_at)), waiting]);
        let is_offered_bot = session.is_offered_bot;
        frame.take_keyboard();
        let (cancels, wants_bot) = ui::header(frame, "queue", 640.0, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            let title = Text::new("Finding an opponent…").face(Face::Display(20.0));
            let cancels = ui::row(ui, title, |ui| ui.button("Cancel").clicked());
            let wants_bot = ui::row(ui, Text::note(status), |ui| {
                is_offered_bot && ui.button("Play a bot").clicked()
            });
            (cancels, wants_bot)
        });
        self.well.fill_screen(app, frame, "Warm up while you wait");
        if wants_bot {
            app.start_here(Intent::Bot);
        }
        if cancels || frame.escaped() { Navigation::Home } else { Navigation::Stay }
    }
}
