//! What the shell asks of a screen.

use crate::address::Address;
use crate::app::Context;
use crate::frame::Frame;
use crate::platform::OpenedFile;

pub trait Screen {
    /// Before anything is drawn, so that a screen whose reason has gone leaves no blank frame.
    fn update(&mut self, _cx: &Context) {}

    fn show(&mut self, cx: &Context, frame: &mut Frame);

    /// For every kind of Back: its button, a pad's, the browser's, and an Esc that `show` did not take.
    fn back(&mut self, cx: &Context) {
        crate::ui::close_form(cx, self.has_changes(cx));
    }

    /// Something painted or typed would be lost, so Back and a reload ask first.
    fn has_changes(&self, _cx: &Context) -> bool {
        false
    }

    /// It has a place for toasts and the state of the connection, so that they cover no board.
    fn shows_own_news(&self) -> bool {
        false
    }

    /// A strip at the top may come and go, and the screen shrink to fit.
    fn has_room_for_challenges(&self, _cx: &Context) -> bool {
        true
    }

    /// False where there is a board, which nothing should move behind.
    fn has_scenery(&self) -> bool {
        true
    }

    /// It lies over the practice board, which stands still meanwhile.
    fn covers_game(&self) -> bool {
        false
    }

    /// A file was chosen or dropped. Returns it if the screen has no use for it.
    fn take_file(&mut self, _cx: &Context, file: OpenedFile) -> Option<OpenedFile> {
        Some(file)
    }

    /// With none, it has the address of the screen below it.
    fn address(&self, _cx: &Context) -> Option<Address> {
        None
    }
}
