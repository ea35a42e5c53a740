//! Knowing a token without the database, so that whoever reloads while it is away keeps their place.

use std::collections::HashMap;

use downstack_protocol::{PlayerId, Refusal};
use indexmap::IndexMap;

use super::questions::{Answer, Question};
use super::{Cluster, no_database};
use crate::lock::locked;
use crate::sessions::Account;

/// Of the sessions that have lately been attached here, by token.
#[derive(Default)]
pub struct Logins {
    newer: HashMap<String, Account>,
    older: HashMap<String, Account>,
    /// Of accounts whose keys were lately replaced, oldest first.
    new_keys: IndexMap<PlayerId, String>,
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
        let account = self.newer.get(token).or(self.older.get(token))?;
        self.new_keys.get(&account.id).is_none_or(|key| key == token).then(|| account.clone())
    }

    /// Forgetting the old key would not do, since its connections are noted again as they close.
    pub fn note_new_key(&mut self, player: PlayerId, key: String, kept: usize) {
        if self.new_keys.len() >= 2 * kept {
            self.new_keys.drain(..kept);
        }
        self.new_keys.insert(player, key);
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

    pub async fn spread_new_key(&self, player: PlayerId, key: String) {
        self.ask_each(&self.nodes(), &Question::NewKey(player, key)).await;
    }

    pub(super) async fn answer_login(&self, token: &str) -> Option<Answer> {
        let account = locked(&self.logins).get(token)?;
        let person = self.hub.ask(move |lobby| lobby.places.member(account.id)).await??;
        Some(Answer::Login(
            Account {
                rating: person.rating.or(account.rating),
                privacy: person.privacy,
                ..account
            },
            person.name,
        ))
    }
}

#[cfg(test)]
mod tests {

    use super::*;

    #[test]
    fn the_latest_are_kept_and_no_more_than_twice_as_many() {
        let mut logins = Logins::default();
        for id in 0..7 {
            logins.note(Account::guest(PlayerId(id), id.to_string()), 3);
        }
        let known = (0..7).filter_map(|id| logins.get(&id.to_string()));
        assert!(known.map(|account| account.id.0).eq(3..7));
        logins.note_new_key(PlayerId(6), "new".into(), 3);
        assert!(logins.get("6").is_none());
    }
}
