//! The limits that a request meets before it is carried out.

use std::time::Duration;

use downstack_protocol::{ErrorCode, Refusal, phrase};

use super::neighbours::RemoteState;
use super::request::{Cost, Request};
use crate::limits::{
    Address, Limits, PerAddress, Rate, TokenBucket, too_many_guesses, too_many_room_requests,
};
use crate::sessions::Client;

pub struct RequestLimits {
    change_rate: Rate,
    changes: PerAddress,
    /// Only wrong ones are spent.
    pub guesses: PerAddress,
    new_passwords: PerAddress,
    log: TokenBucket,
}

impl RequestLimits {
    pub fn new(limits: &Limits) -> RequestLimits {
        RequestLimits {
            change_rate: limits.room_request_rate(),
            changes: limits.room_request_allowances(),
            guesses: limits.guess_allowances(),
            new_passwords: limits.guess_allowances(),
            log: TokenBucket::default(),
        }
    }

    pub fn admit(
        &mut self,
        now: Duration,
        client: &mut Client,
        request: &Request,
        remote: &RemoteState,
    ) -> Result<(), Refusal> {
        let address = client.person.address;
        if client.is_projector && !request.only_watches {
            return Err(Refusal::new(ErrorCode::NotAllowed, phrase!("projector-can-only-watch")));
        }
        if request.cost == Cost::Change
            && !(client.room_requests.spend(now, self.change_rate)
                && self.changes.spend(now, address))
        {
            return Err(too_many_room_requests());
        }
        if request.sets_password {
            self.allow_new_password(now, address)?;
        }
        if request.guess.is_some()
            && (remote.is_out_of_guesses || !self.guesses.has_some(now, address))
        {
            // A right one is refused too, or the limit would not slow a search down.
            return Err(too_many_guesses());
        }
        Ok(())
    }

    pub fn allow_new_password(
        &mut self,
        now: Duration,
        address: Option<Address>,
    ) -> Result<(), Refusal> {
        if self.new_passwords.spend(now, address) {
            return Ok(());
        }
        Err(Refusal::new(ErrorCode::TooFast, phrase!("too-many-passwords-were-set")))
    }

    /// So that a host can see which limit is too low.
    pub fn log_refusal(&mut self, now: Duration, address: Option<Address>, refusal: &Refusal) {
        if matches!(refusal.code, ErrorCode::ServerFull | ErrorCode::TooManyGuesses)
            && self.log.spend(now, Rate::new(1, Duration::from_secs(10), 5))
        {
            let address = address.map(tracing::field::display);
            tracing::warn!(address, "refused a request: {}", refusal.message);
        }
    }
}
