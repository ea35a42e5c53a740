//! A room, with what can be known of it without touching its memory.

use std::panic::{AssertUnwindSafe, catch_unwind};

use downstack_protocol::{Inputs, RoomCode, RoomListing};

use crate::limits::Address;
use crate::lobby::effect::Effect;
use crate::room::{Checkpoint, Context, Room, RoomRequest};
use crate::sessions::{ConnectionId, MessageSink, SessionId};

/// A stamped client's keys. They act on the next tick, so the room need not be visited before that.
pub struct Report {
    pub session: SessionId,
    pub connection: ConnectionId,
    pub inputs: Inputs,
    pub is_fine: bool,
}

pub(super) struct Slot {
    pub room: Box<Room>,
    pub maker: Option<Address>,
    /// `None` if it has had every tick.
    pub idle_until: Option<u64>,
    /// The room is given these before anything else.
    reports: Vec<Report>,
    /// From before it became private.
    pub former_code: Option<RoomCode>,
    /// In a cluster: as the other nodes were last told.
    pub listing: Option<Box<RoomListing>>,
}

impl Slot {
    pub fn new(room: Room, maker: Option<Address>) -> Slot {
        let (room, reports) = (Box::new(room), Vec::new());
        Slot { room, maker, idle_until: None, reports, former_code: None, listing: None }
    }

    pub fn keep_for_next_tick(&mut self, report: Report) {
        self.reports.push(report);
        self.idle_until = self.idle_until.map(|_| 0);
    }

    /// `None` if the room panicked. `last_tick` is the last one that every room has had.
    pub fn visit<T>(
        &mut self,
        context: &mut Context,
        last_tick: u64,
        call: impl FnOnce(&mut Room, &mut Context) -> T,
    ) -> Option<T> {
        let visit = || {
            if self.idle_until.take().is_some() {
                self.room.wake(last_tick);
            }
            for Report { session, connection, inputs, is_fine } in std::mem::take(&mut self.reports)
            {
                let request = if is_fine { RoomRequest::FineInputs } else { RoomRequest::Inputs };
                if let Err(refusal) = self.room.handle(context, session, request(&inputs)) {
                    context.events.refuse(connection, refusal);
                }
            }
            call(&mut self.room, context)
        };
        catch_unwind(AssertUnwindSafe(visit)).ok()
    }

    pub fn checkpoint_if_due(&mut self, context: &Context, is_in_cluster: bool) -> Option<Effect> {
        let checkpoint = self.room.checkpoint_if_due(context)?;
        Some(self.stored(checkpoint, is_in_cluster))
    }

    /// A room does not know who made it, so that is added here.
    pub fn stored(&mut self, checkpoint: Checkpoint, is_in_cluster: bool) -> Effect {
        let is_listed = is_in_cluster && !self.room.is_private();
        self.listing = is_listed.then(|| Box::new(self.room.listing()));
        let (maker, listing) = (self.maker, self.listing.clone());
        Effect::Checkpoint(Box::new(Checkpoint { maker, listing, ..checkpoint }))
    }
}
