//! The splits of our best sprint, to race against. Racers restart dozens of times, so they are
//! asked for only when they may have changed.

use downstack_engine::{Mode, RuleSet, Splits};
use downstack_protocol::records::{Answer, Query};
use downstack_protocol::{ToClient, ToServer};

use super::FrameState;

/// With its length, unless that is the usual one.
type Sprint = (RuleSet, Option<u32>);

#[derive(Default)]
pub struct BestSplits {
    asked_for: Option<Sprint>,
    ticks: Option<Splits>,
}

impl BestSplits {
    /// A new best is not taken up until the next sprint, so that its result shows what it beat.
    pub fn hear(&mut self, message: &ToClient) {
        match *message {
            ToClient::Welcome(_) => self.asked_for = None,
            ToClient::Saved(ref saved) if saved.new_best => self.asked_for = None,
            ToClient::Answer(Answer::Splits { rules, length, ticks })
                if self.asked_for == Some((rules, length)) =>
            {
                self.ticks = ticks
            }
            _ => {}
        }
    }

    pub fn request(&mut self, state: &FrameState) -> Option<ToServer> {
        let (rules, length) =
            own_sprint(state).filter(|&it| state.is_in_play() && self.asked_for != Some(it))?;
        *self = BestSplits { asked_for: Some((rules, length)), ticks: None };
        Some(ToServer::Query(Query::Splits { rules, length }))
    }

    pub fn ticks(&self, state: &FrameState) -> Option<Splits> {
        own_sprint(state).and(self.ticks)
    }
}

fn own_sprint(state: &FrameState) -> Option<Sprint> {
    let settings = &state.room.as_ref()?.settings;
    (state.is_seated && settings.mode.base() == Mode::Sprint && !settings.has_changed_rules())
        .then(|| (settings.rules, settings.mode.other_length()))
}
