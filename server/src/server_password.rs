//! Checking the server's password, for the game and the pages alike.

use downstack_protocol::{ErrorCode, Refusal};

use crate::Shared;
use crate::allowance::Address;
use crate::store::Rationed;

pub fn password_needed() -> Refusal {
    Refusal::new(ErrorCode::WrongPassword, "This server needs a password. Ask its host.").fatal()
}

impl Shared {
    pub fn password(&self) -> Option<&str> {
        self.config.password.as_deref().filter(|password| !password.is_empty())
    }

    /// `right` is the password, or something that stands for it.
    pub async fn check_password(
        &self,
        address: Option<Address>,
        given: &str,
        right: &str,
    ) -> Result<(), Refusal> {
        // Everyone's first try is without it, since that is how they learn that there is one.
        if given.is_empty() {
            return Err(password_needed());
        }
        let is_right = crate::is_same_secret(given, right);
        if let Some(cluster) = &self.cluster {
            if !cluster.has_allowance(Rationed::ServerPasswords, address).await {
                return Err(self.gate.refuse_guess(address));
            } else if !is_right {
                cluster.spend_allowance(Rationed::ServerPasswords, address).await;
            }
        }
        self.gate.check_guess(address, is_right)
    }
}
