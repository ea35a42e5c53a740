//! Being a stream view, and being on someone's stream.

use downstack_link::Destination;

use super::App;
use crate::address::Address;
use crate::online::Place;
use crate::stream::Stream;

const HIDDEN_CODE: &str = "•••••";

impl App {
    /// A stream view connects as a projector, with no account.
    pub fn begin_stream(&mut self, place: &Place, stream: Stream) {
        self.stream = Some(stream);
        self.open(self.resolve(place), false);
    }

    pub fn is_transparent(&self) -> bool {
        self.stream.as_ref().is_some_and(|it| it.is_transparent)
    }

    /// Anyone who read a private room's code off a spectator's screen could sit down in it.
    pub fn hides_code(&self) -> bool {
        let state = &self.frame_state;
        let is_private = state.room.as_ref().is_some_and(|room| room.settings.private);
        self.settings.hide_room_code || is_private && !state.is_seated && !state.is_host()
    }

    /// The address bar is on the stream too.
    pub fn address_of_room(&self, room: Option<Destination>) -> Option<Address> {
        room.filter(|_| !self.settings.hide_room_code).map(Address::To)
    }

    /// For any text that may have the code of our room, or of the one that we are heading for.
    pub fn without_code(&self, text: &str) -> String {
        let present = self.frame_state.room.as_ref().map(|room| room.room);
        let code = self.room_session.as_ref().and_then(|it| it.way_back().room()).or(present);
        match code.filter(|_| self.hides_code()) {
            Some(code) => text.replace(&code.to_string(), HIDDEN_CODE),
            None => text.into(),
        }
    }
}
