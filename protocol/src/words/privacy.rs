//! What a server stores, for the game and the pages alike.

use crate::{Retention, t};

/// A paragraph each.
pub fn what_is_stored(Retention { unused_account_days, backups }: Retention) -> Vec<String> {
    vec![
        t!("stored-account").into(),
        t!("stored-games").into(),
        t!("stored-people").into(),
        t!("stored-unused-account", days = unused_account_days),
        t!("stored-addresses").into(),
        t!("stored-moderation").into(),
        t!("stored-is-yours").into(),
        t!("stored-backups", backups = backups),
    ]
}
