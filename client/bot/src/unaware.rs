//! A bot that plans for other rules than it plays, to measure what knowing the right ones is worth.

use downstack_engine::Rules;
use downstack_engine::bot::{Observation, Plan};

use crate::bot::with_real_spin;
use crate::{Bot, BotError};

/// It knows nothing of the rules in [`Rules::league`].
pub struct Unaware(Box<dyn Bot>);

impl Unaware {
    pub fn new(bot: Box<dyn Bot>) -> Unaware {
        Unaware(bot)
    }
}

impl Bot for Unaware {
    fn plan(&mut self, rules: &Rules, observation: &Observation) -> Result<Plan, BotError> {
        let mut believed = *rules;
        believed.league = Default::default();
        let plan = self.0.plan(&believed, observation)?;
        Ok(plan
            .into_iter()
            .filter_map(|wanted| with_real_spin(wanted, rules, observation))
            .collect())
    }
}
