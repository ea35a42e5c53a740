//! A connection's limits on what costs far more than keys do.

use std::time::Duration;

use downstack_protocol::{ErrorCode, Refusal, ToServer};
use tokio::time::Instant;

use super::store_requests::is_for_store;
use crate::limits::{Rate, TokenBucket};

pub struct RateLimits {
    opened: Instant,
    reads: TokenBucket,
    renames: TokenBucket,
}

impl RateLimits {
    pub fn new() -> RateLimits {
        RateLimits {
            opened: Instant::now(),
            reads: TokenBucket::default(),
            renames: TokenBucket::default(),
        }
    }

    pub fn spend_on(&mut self, message: ToServer) -> Result<ToServer, Refusal> {
        let (allowance, rate, refusal) = match &message {
            ToServer::Rename { .. } => (
                &mut self.renames,
                Rate::new(1, Duration::from_secs(10), 5),
                "You are changing your name too often. Wait a moment.",
            ),
            ToServer::ReplaceToken => (
                &mut self.renames,
                Rate::new(1, Duration::from_secs(10), 5),
                "You are changing your key too often. Wait a moment.",
            ),
            it if is_for_store(it)
                || matches!(
                    it,
                    ToServer::ListRooms { .. }
                        | ToServer::ListTournaments { .. }
                        | ToServer::WatchTournament { .. }
                        | ToServer::LeaveTournament { .. }
                        | ToServer::Presence { .. }
                        | ToServer::LastReplay
                ) =>
            {
                (
                    &mut self.reads,
                    Rate::new(4, Duration::from_secs(1), 40),
                    "Too many look-ups. Wait a moment.",
                )
            }
            _ => return Ok(message),
        };
        let is_allowed = allowance.spend(self.opened.elapsed(), rate);
        is_allowed.then_some(message).ok_or_else(|| Refusal::new(ErrorCode::TooFast, refusal))
    }
}
