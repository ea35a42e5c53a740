//! Who is online, and where the asker's own account is.

use downstack_protocol::{Elsewhere, PlayerId, Presence, RoomCode, Watcher};
use rustc_hash::FxHashSet;

use super::neighbours::RemoteState;
use super::places::Places;
use crate::room::Room;
use crate::sessions::{ConnectionId, Session};

pub const NAMES_LISTED: usize = 12;
/// Anyone may ask and the tick waits, so the search for names gives up after this many accounts.
const ACCOUNTS_SEARCHED: usize = 100;

pub fn presence(
    places: &Places,
    asker: ConnectionId,
    room: Option<RoomCode>,
    remote: &RemoteState,
) -> Presence {
    let (person, neighbours) = (&places.sessions[asker].person, || places.neighbours.others());
    let others =
        some_people(places, Some(person.id)).chain(neighbours().flat_map(|it| it.people.clone()));
    let mut seen = FxHashSet::from_iter([person.id]);
    let here = places.account_sessions(person.id);
    let mut own = here.places.iter().chain(&remote.sessions.places);
    let playing = own.find(|it| it.is_playing && it.number != person.window_number);
    Presence {
        online: places.sessions.seen_count()
            + u32::from(person.is_unseen())
            + neighbours().map(|it| it.accounts).sum::<u32>(),
        others: others.filter(|it| seen.insert(it.player)).take(NAMES_LISTED).collect(),
        waiting: places.queue_length() as u32,
        rating: person.rating.map(|rating| rating.value),
        provisional: person.rating.is_some_and(|rating| rating.is_provisional),
        elsewhere: playing.map(|it| Elsewhere { room: it.room, away: !it.is_connected }),
        room: room.map(|code| places.room_access(code, person.id, remote)),
    }
}

/// Other nodes get one list for all of their askers, so it has nobody who blocks anyone.
pub fn some_people(places: &Places, asker: Option<PlayerId>) -> impl Iterator<Item = Watcher> {
    let seen_in = move |session: &Session| {
        let client = places.sessions.client(session.connection?).filter(|it| {
            !it.person.is_unseen()
                && asker
                    .map_or(it.person.privacy.blocks.is_empty(), |asker| !it.person.blocks(asker))
        })?;
        let is_private = places.room_of(session.id).is_some_and(Room::hides_rounds);
        (!is_private)
            .then(|| Watcher { player: client.person.id, name: client.person.name.clone() })
    };
    let accounts = places.sessions.accounts().take(ACCOUNTS_SEARCHED);
    accounts.filter_map(move |sessions| sessions.iter().find_map(seen_in))
}
