//! Counting open connections of one kind, in all and by address.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::limits::Address;

pub struct Quota {
    most: u32,
    most_per_address: u32,
    counts: Mutex<Counts>,
}

#[derive(Default)]
struct Counts {
    all: u32,
    by_address: HashMap<Address, u32>,
}

pub enum Full {
    Server,
    Address,
}

/// Counts one connection until it is dropped.
pub struct Place(Arc<Quota>, Option<Address>);

impl Quota {
    pub fn new(most: u32, most_per_address: u32) -> Arc<Quota> {
        Arc::new(Quota { most, most_per_address, counts: Mutex::default() })
    }

    pub fn take(self: &Arc<Quota>, address: Option<Address>) -> Result<Place, Full> {
        let mut counts = self.counts();
        if address.and_then(|it| counts.by_address.get(&it)) >= Some(&self.most_per_address) {
            return Err(Full::Address);
        } else if counts.all >= self.most {
            return Err(Full::Server);
        }
        counts.all += 1;
        if let Some(address) = address {
            *counts.by_address.entry(address).or_default() += 1;
        }
        Ok(Place(self.clone(), address))
    }

    pub fn taken(&self) -> u32 {
        self.counts().all
    }

    fn counts(&self) -> MutexGuard<'_, Counts> {
        self.counts.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        let mut counts = self.0.counts();
        counts.all -= 1;
        if let Some(address) = self.1
            && let Some(count) = counts.by_address.remove(&address).filter(|&count| count > 1)
        {
            counts.by_address.insert(address, count - 1);
        }
    }
}
