//! What the passwords of rooms and tournaments need done off the tick, and how often.

use downstack_protocol::{ErrorCode, Refusal, RoomCode, ToServer};

use super::Lobby;
use super::effect::ConnectionId;
use crate::limits::Address;
use crate::room::Password;

/// To be run before the lobby gets the message that it is for.
pub struct SlowCheck {
    password: Password,
    given: String,
}

impl SlowCheck {
    pub fn run(self) {
        self.password.check_slowly(&self.given);
    }
}

pub fn given_password(message: &ToServer) -> Option<&str> {
    use ToServer::*;
    match message {
        JoinRoom { password, .. }
        | Spectate { password, .. }
        | JoinTournament { password, .. }
        | AskToEnter { password, .. } => password.as_deref().filter(|it| !it.is_empty()),
        _ => None,
    }
}

fn sets_password(message: &ToServer) -> bool {
    use ToServer::*;
    let password = match message {
        CreateRoom(options) | Configure(options) => &options.password,
        CreateTournament(options) | ConfigureTournament { options, .. } => &options.password,
        _ => return false,
    };
    password.as_ref().is_some_and(|it| !it.is_empty())
}

impl Lobby {
    /// Only a password that was restored needs one, and only until someone has given it.
    pub fn slow_check_for(
        &self,
        connection: ConnectionId,
        message: &ToServer,
    ) -> Option<SlowCheck> {
        use ToServer::*;
        let given = given_password(message)?.to_owned();
        self.require_guess(self.clients.get(&connection)?.person.address).ok()?;
        let password = match message {
            JoinRoom { room, .. } | Spectate { room, .. } => {
                self.rooms.get(&room.parse::<RoomCode>().ok()?)?.room.password()
            }
            JoinTournament { tournament, .. } | AskToEnter { tournament, .. } => {
                self.tournament(*tournament)?.password()
            }
            _ => None,
        };
        let password = password.filter(|it| it.needs_slow_check())?.clone();
        Some(SlowCheck { password, given })
    }

    /// Hashing each new one keeps results waiting for a moment.
    pub(super) fn ration_passwords(
        &mut self,
        address: Option<Address>,
        message: &ToServer,
    ) -> Result<(), Refusal> {
        if sets_password(message) && !self.new_passwords.spend(self.context.now, address) {
            let message = "Too many passwords were set from your address. Wait a moment.";
            return Err(Refusal::new(ErrorCode::TooFast, message));
        }
        Ok(())
    }
}
