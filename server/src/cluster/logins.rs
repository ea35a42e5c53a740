//! Knowing a token without the database, so that whoever reloads while it is away keeps their place.

use std::collections::HashMap;

use downstack_protocol::Refusal;

use super::questions::{Answer, Question};
use super::{Cluster, locked, no_database};
use crate::lobby::Account;

/// Of the windows that have lately been attached here, by token.
#[derive(Default)]
pub struct Logins {
    newer: HashMap<String, Account>,
    older: HashMap<String, Account>,
}

impl Logins {
    /// The last `kept` are remembered, and at most as many again.
    pub fn note(&mut self, account: Account, kept: usize) {
        if self.newer.len() >= kept {
            self.older = std::mem::take(&mut self.newer);
        }
        self.newer.insert(account.token.clone(), account);
    }

    pub fn get(&self, token: &str) -> Option<Account> {
        self.newer.get(token).or(self.older.get(token)).cloned()
    }
}

impl Cluster {
    /// With its name. Only an account that has a place in a room is found, and the room is asked for
    /// its name and rating, which may have changed since the login.
    pub async fn recognise(&self, token: Option<String>) -> Result<(Account, String), Refusal> {
        let question = Question::Login(token.ok_or_else(no_database)?);
        match self.first_answer(&self.nodes(), question).await {
            Some(Answer::Login(account, name)) => Ok((account, name)),
            _ => Err(no_database()),
        }
    }

    pub(super) async fn answer_login(&self, token: &str) -> Option<Answer> {
        let account = locked(&self.logins).get(token)?;
        let person = self.hub.ask(move |lobby| lobby.member(account.id)).await??;
        Some(Answer::Login(
            Account { rating: person.rating.or(account.rating), ..account },
            person.name,
        ))
    }
}

#[cfg(test)]
mod tests {
    use downstack_protocol::PlayerId;

    use super::*;

    #[test]
    fn the_latest_are_kept_and_no_more_than_twice_as_many() {
        let mut logins = Logins::default();
        (0..7).for_each(|id| logins.note(Account::guest(PlayerId(id), id.to_string()), 3));
        let known = (0..7).filter_map(|id| logins.get(&id.to_string()));
        assert!(known.map(|account| account.id.0).eq(3..7));
    }
}
