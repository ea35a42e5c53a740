//! A bot that plans for other rules than it plays, to measure what knowing the right ones is worth.

use downstack_engine::Rules;
use downstack_engine::bot::{Observation, Plan};

use crate::mind::with_real_spin;
use crate::{Mind, MindError};

/// It knows nothing of the rules in [`Rules::extras`].
pub struct Unaware(Box<dyn Mind>);

impl Unaware {
    pub fn new(mind: Box<dyn Mind>) -> Unaware {
        Unaware(mind)
    }
}

impl Mind for Unaware {
    fn plan(&mut self, rules: &Rules, observation: &Observation) -> Result<Plan, MindError> {
        let mut believed = *rules;
        believed.extras = Default::default();
        let plan = self.0.plan(&believed, observation)?;
        Ok(plan
            .into_iter()
            .filter_map(|wanted| with_real_spin(wanted, rules, observation))
            .collect())
    }
}
