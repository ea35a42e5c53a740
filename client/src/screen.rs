//! What the shell asks of a screen.

use downstack_link::Destination;

use crate::app::App;
use crate::frame::Frame;
use crate::navigation::Navigation;
use crate::platform::OpenedFile;

pub trait Screen {
    /// Before anything is drawn, so that a screen whose reason has gone leaves no blank frame.
    fn redirect(&mut self, _app: &mut App) -> Navigation {
        Navigation::Stay
    }

    fn show(&mut self, app: &mut App, frame: &mut Frame) -> Navigation;

    /// It has a place for toasts and the state of the connection, so that they cover no board.
    fn shows_own_news(&self) -> bool {
        false
    }

    /// A file was chosen or dropped. Returns it if the screen has no use for it.
    fn take_file(&mut self, _app: &mut App, file: OpenedFile) -> Option<OpenedFile> {
        Some(file)
    }

    /// For the address bar, outside a room.
    fn address(&self) -> Option<Destination> {
        None
    }
}
