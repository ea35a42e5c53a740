//! A connection's limits on what costs far more than keys do.

use std::time::Duration;

use downstack_protocol::{ErrorCode, Refusal};
use tokio::time::Instant;

use crate::limits::{Rate, TokenBucket};
use crate::lobby::Cost;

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

    pub fn spend(&mut self, cost: Cost) -> Result<(), Refusal> {
        let seldom = || Rate::new(1, Duration::from_secs(10), 5);
        let (bucket, rate, refusal) = match cost {
            // The lobby limits changes, for all of an address's connections together.
            Cost::Free | Cost::Change => return Ok(()),
            Cost::Rename => (&mut self.renames, seldom(), "You are changing your name too often."),
            Cost::NewKey => (&mut self.renames, seldom(), "You are changing your key too often."),
            Cost::LookUp => {
                (&mut self.reads, Rate::new(4, Duration::from_secs(1), 40), "Too many look-ups.")
            }
        };
        if bucket.spend(self.opened.elapsed(), rate) {
            return Ok(());
        }
        Err(Refusal::new(ErrorCode::TooFast, format!("{refusal} Wait a moment.")))
    }
}
