//! Rate limits, with the time passed in.

use std::collections::HashMap;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::address::Address;

/// So many at once, and so many more in each period.
#[derive(Clone, Copy, Debug)]
pub struct Rate {
    interval: Duration,
    burst: u32,
}

impl Rate {
    pub fn new(count: u32, period: Duration, burst: u32) -> Rate {
        Rate { interval: period / count.max(1), burst }
    }
}

/// A token bucket, kept as the time at which it is full again.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct TokenBucket {
    full_at: Duration,
}

impl TokenBucket {
    fn has(&self, count: u32, now: Duration, rate: Rate) -> bool {
        self.full_at.max(now) + rate.interval * count <= now + rate.interval * rate.burst
    }

    pub fn spend(&mut self, now: Duration, rate: Rate) -> bool {
        self.spend_many(1, now, rate)
    }

    /// Returns false, and takes nothing, when too few are left.
    pub fn spend_many(&mut self, count: u32, now: Duration, rate: Rate) -> bool {
        let allowed = self.has(count, now, rate);
        if allowed {
            self.full_at = self.full_at.max(now) + rate.interval * count;
        }
        allowed
    }
}

/// An allowance for each address. `None`, the exempt address, always has some.
#[derive(Debug)]
pub struct PerAddress {
    rate: Rate,
    allowances: HashMap<Address, TokenBucket>,
}

impl PerAddress {
    pub fn new(count: u32, period: Duration) -> PerAddress {
        PerAddress { rate: Rate::new(count, period, count), allowances: HashMap::new() }
    }

    pub fn has_some(&self, now: Duration, address: Option<Address>) -> bool {
        address
            .and_then(|address| self.allowances.get(&address))
            .is_none_or(|left| left.has(1, now, self.rate))
    }

    pub fn spend(&mut self, now: Duration, address: Option<Address>) -> bool {
        self.spend_many(1, now, address)
    }

    pub fn spend_many(&mut self, count: u32, now: Duration, address: Option<Address>) -> bool {
        if self.allowances.len() == self.allowances.capacity() {
            self.allowances.retain(|_, allowance| allowance.full_at > now);
        }
        address.is_none_or(|address| {
            self.allowances.entry(address).or_default().spend_many(count, now, self.rate)
        })
    }
}
