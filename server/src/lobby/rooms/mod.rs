//! The table of rooms, with their codes and quotas.

mod codes;
mod memory;
mod slot;
mod ticking;

use std::cmp::Reverse;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Duration;

pub use codes::random_code;
use downstack_engine::TICKS_PER_SECOND;
use downstack_protocol::records::{PAGE_SIZE, Page};
use downstack_protocol::{ErrorCode, Refusal, RoomCode, RoomListing, phrase};
use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};
pub use slot::Report;
use slot::Slot;
pub use ticking::Helpers;

use super::effect::Effect;
use crate::limits::{Address, Limits};
use crate::room::{BadCheckpoint, Checkpoint, Context, Room};

const SECOND: u64 = TICKS_PER_SECOND as u64;

#[derive(Default)]
pub struct Rooms {
    limits: Limits,
    slots: IndexMap<RoomCode, Slot, FxBuildHasher>,
    /// From each room's former code to its present one.
    moved: FxHashMap<RoomCode, RoomCode>,
    /// In a cluster, the codes that this node has reserved: for public rooms, and for private ones.
    reserve: Option<[Vec<RoomCode>; 2]>,
    pub helpers: Helpers,
    /// In all rooms. Restored ones may have more than a lowered limit allows.
    pub bots: i64,
    /// The last of the server's ticks that was run.
    pub last_tick: u64,
    /// For the caller to take, after the rooms' own events.
    pub to_store: Vec<Effect>,
    /// Those that panicked with people still in them, also for the caller to take.
    pub failed: Vec<RoomCode>,
}

impl Rooms {
    pub fn new(limits: Limits) -> Rooms {
        Rooms { limits, ..Rooms::default() }
    }

    pub fn get(&self, code: RoomCode) -> Option<&Room> {
        Some(&self.slots.get(&code)?.room)
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = &Room> {
        self.slots.values().map(|slot| &*slot.room)
    }

    pub fn insert(&mut self, room: Room, maker: Option<Address>) {
        self.bots += i64::from(room.bot_count());
        self.slots.insert(room.code(), Slot::new(room, maker));
    }

    /// Every call into a room goes through here or [`Rooms::tick`], so a panic ends only that room.
    pub fn visit<T>(
        &mut self,
        context: &mut Context,
        code: RoomCode,
        call: impl FnOnce(&mut Room, &mut Context) -> T,
    ) -> Option<T> {
        let slot = self.slots.get_mut(&code)?;
        let result = slot.visit(context, self.last_tick, call);
        if result.is_none() || slot.room.is_empty() {
            self.close(context, code);
        } else {
            self.to_store.extend(slot.checkpoint_if_due(context, self.reserve.is_some()));
        }
        result
    }

    pub fn visit_all(
        &mut self,
        context: &mut Context,
        mut call: impl FnMut(&mut Room, &mut Context),
    ) {
        for code in self.slots.keys().copied().collect::<Vec<_>>() {
            self.visit(context, code, &mut call);
        }
    }

    pub fn keep_for_next_tick(&mut self, code: RoomCode, report: Report) {
        if let Some(slot) = self.slots.get_mut(&code) {
            slot.keep_for_next_tick(report);
        }
    }

    fn close(&mut self, context: &Context, code: RoomCode) {
        let Some(Slot { room, former_code, .. }) = self.slots.swap_remove(&code) else { return };
        if let Some(former) = former_code {
            self.moved.remove(&former);
        }
        self.bots -= i64::from(room.bot_count());
        self.to_store.extend(context.keeps_rooms.then_some(Effect::RoomClosed(code)));
        self.failed.extend((!room.is_empty()).then_some(code));
    }

    /// `outage` is how long the server may have been down.
    pub fn restore(
        &mut self,
        context: &mut Context,
        Checkpoint { room, maker, log, .. }: Checkpoint,
        outage: Duration,
    ) -> Result<(), BadCheckpoint> {
        let code = room.code;
        let restore = || Room::restore(context, room, log, outage);
        let room =
            catch_unwind(AssertUnwindSafe(restore)).unwrap_or(Err(BadCheckpoint::Damaged))?;
        self.insert(room, maker);
        self.visit(context, code, |_, _| ());
        Ok(())
    }

    /// Checkpoints every room with its round, and empties the table.
    pub fn suspend(&mut self, context: &mut Context) {
        for (_, mut slot) in std::mem::take(&mut self.slots) {
            if let Some(checkpoint) = slot.visit(context, self.last_tick, Room::suspend) {
                self.to_store.push(slot.stored(checkpoint, self.reserve.is_some()));
            }
        }
    }

    /// The liveliest first. Anyone may ask and the tick waits, so only one page's listings are made.
    pub fn public(&self, page: u32) -> Page<RoomListing> {
        let mut ranked: Vec<&Room> = self.iter().filter(|room| !room.is_private()).collect();
        ranked.sort_by_cached_key(|room| (Reverse(room.liveliness()), room.code()));
        let from_page = ranked.iter().skip((page as usize).saturating_mul(PAGE_SIZE));
        Page::new(page, from_page.map(|room| room.listing()))
    }

    /// For one more room, opened from this address.
    pub fn require_space(&self, context: &Context, maker: Option<Address>) -> Result<(), Refusal> {
        // A tournament's rooms must not keep its club from opening others.
        let has_its_share = |address| {
            let opened = self.made_by(address).filter(|room| !room.is_match());
            opened.count() >= self.limits.rooms_per_address as usize
        };
        let message = if context.closing {
            let message = phrase!("server-is-shutting-down-and-opens-no");
            return Err(Refusal::new(ErrorCode::ServerClosing, message));
        } else if self.slots.len() >= self.limits.rooms as usize {
            phrase!("server-has-all-rooms")
        } else if maker.is_some_and(has_its_share) {
            phrase!("too-many-rooms-were-opened")
        } else {
            return self.require_code(false);
        };
        Err(Refusal::new(ErrorCode::ServerFull, message))
    }

    pub fn require_space_for_bot(&self, code: RoomCode) -> Result<(), Refusal> {
        let maker = self.slots.get(&code).and_then(|slot| slot.maker);
        let message = if maker.is_some_and(|maker| self.share_of_bots_left(maker) <= 0) {
            phrase!("too-many-bots")
        } else if self.bots_left(None) <= 0 {
            phrase!("server-is-running-all-bots")
        } else {
            return Ok(());
        };
        Err(Refusal::new(ErrorCode::ServerFull, message))
    }

    pub fn bots_left(&self, maker: Option<Address>) -> i64 {
        let left = i64::from(self.limits.bots) - self.bots;
        maker.map_or(left, |maker| left.min(self.share_of_bots_left(maker)))
    }

    fn share_of_bots_left(&self, maker: Address) -> i64 {
        let taken: u32 = self.made_by(maker).map(Room::bot_count).sum();
        i64::from(self.limits.bots_per_address) - i64::from(taken)
    }

    fn made_by(&self, address: Address) -> impl Iterator<Item = &Room> {
        let made = self.slots.values().filter(move |slot| slot.maker == Some(address));
        made.map(|slot| &*slot.room)
    }
}
