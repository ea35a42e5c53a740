//! A bot that plans for other rules than it plays, to measure what knowing the right ones is worth.

use downstack_engine::Rules;
use downstack_engine::bot::{Plan, Sight};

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
    fn plan(&mut self, rules: &Rules, sight: &Sight) -> Result<Plan, MindError> {
        let mut believed = *rules;
        believed.extras = Default::default();
        let plan = self.0.plan(&believed, sight)?;
        Ok(plan.into_iter().filter_map(|wanted| with_real_spin(wanted, rules, sight)).collect())
    }
}
