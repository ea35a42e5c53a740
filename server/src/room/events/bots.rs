//! The thinking that a room's bots want done off the tick.

use downstack_engine::Rules;
use downstack_engine::bot::{Brain, Observation, Plan};
use downstack_protocol::{PlayerId, RoomCode};

/// A position that a room's bot wants a plan for.
#[derive(Debug)]
pub struct BotRequest {
    pub(crate) asker: Asker,
    pub(crate) brain: Brain,
    pub(crate) rules: Rules,
    pub(crate) observation: Observation,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Asker {
    pub room: RoomCode,
    pub round: u64,
    pub bot: PlayerId,
}

#[derive(Debug)]
pub struct BotPlan {
    pub(crate) asker: Asker,
    pub(crate) placed: u32,
    pub(crate) plan: Plan,
}

impl BotRequest {
    /// `hurry` divides the work done.
    pub fn answer(&self, hurry: usize) -> BotPlan {
        let plan = self.brain.hurried(hurry).plan(&self.rules, &self.observation);
        BotPlan { asker: self.asker, placed: self.observation.placed, plan }
    }
}
