//! Giving tournaments and events their codes. A node of a cluster has only those that it has reserved.

use downstack_protocol::tournament::TournamentCode;
use downstack_protocol::{ErrorCode, Refusal, phrase};
use rand::{Rng, RngExt};

use super::Tournaments;

impl Tournaments {
    /// From here on it gives out only the codes that this has been given.
    pub fn reserve(&mut self, codes: Vec<TournamentCode>) {
        self.reserve.get_or_insert_default().extend(codes);
    }

    pub fn codes_left(&self) -> usize {
        self.reserve.as_ref().map_or(usize::MAX, Vec::len)
    }

    /// Its tournaments', their events', and its reserve.
    pub fn codes_held(&self) -> Vec<TournamentCode> {
        let events = self.live.values().filter_map(|live| live.tournament.event_that_leads_here());
        let reserve = self.reserve.iter().flatten().copied();
        self.live.keys().copied().chain(events).chain(reserve).collect()
    }

    fn is_unused(&self, code: TournamentCode) -> bool {
        !self.live.contains_key(&code) && !self.closed.contains(&code) && self.resolve(code) == code
    }

    /// They stay unused until something has them. Call [`Tournaments::drop_used_codes`] then.
    pub(super) fn unused_codes<const N: usize>(
        &self,
        random: &mut impl Rng,
    ) -> Result<[TournamentCode; N], Refusal> {
        if let Some(reserve) = &self.reserve {
            let refusal = || {
                Refusal::new(
                    ErrorCode::ServerFull,
                    phrase!("server-cannot-open-another-tournament"),
                )
            };
            return reserve.last_chunk().copied().ok_or_else(refusal);
        }
        Ok(std::array::from_fn(|_| {
            loop {
                let code = TournamentCode::numbered(random.random_range(0..TournamentCode::COUNT));
                if self.is_unused(code) {
                    return code;
                }
            }
        }))
    }

    pub(super) fn drop_used_codes(&mut self) {
        self.reserve = self
            .reserve
            .take()
            .map(|codes| codes.into_iter().filter(|&it| self.is_unused(it)).collect());
    }
}
