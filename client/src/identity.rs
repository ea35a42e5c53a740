//! Who is playing in this window: their accounts, and the name that those should have.

use std::collections::BTreeMap;

use downstack_protocol::{Name, PlayerId};
use serde::{Deserialize, Serialize};

use crate::accounts::Accounts;
use crate::platform::{Platform, Storage};
use crate::saved_file::{self, SavedFile};
use crate::settings::{DEFAULT_NAME, Settings};

/// What each account was last called. When the settings and the server disagree about a name, this
/// tells which of them has changed.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct LastNames {
    names: BTreeMap<String, String>,
}

pub struct Identity {
    /// 1 for the profile's owner, and more for someone else who plays beside them.
    pub player: u32,
    pub accounts: Accounts,
    accounts_file: SavedFile<Accounts>,
    /// In place of the settings' name, for this run: from `--name`, or a further player's.
    own_name: Option<String>,
    last_names: LastNames,
    last_names_file: SavedFile<LastNames>,
}

impl Identity {
    /// With a sentence for each file that could not be read.
    pub fn load(
        platform: &dyn Platform,
        player: u32,
        given: Option<Name>,
    ) -> (Identity, Vec<String>) {
        let (accounts_file, accounts, accounts_trouble) =
            SavedFile::load(platform.storage(), &platform.accounts_file(player));
        let (last_names_file, last_names, names_trouble) =
            SavedFile::load(platform.storage(), "names.toml");
        let own_name =
            if player > 1 { Some(DEFAULT_NAME.into()) } else { given.map(|it| it.as_str().into()) };
        let identity =
            Identity { player, accounts, accounts_file, own_name, last_names, last_names_file };
        (identity, accounts_trouble.into_iter().chain(names_trouble).collect())
    }

    pub fn name(&self, settings: &Settings) -> String {
        let name = self.own_name.as_ref().unwrap_or(&settings.name).parse::<Name>();
        name.map_or(DEFAULT_NAME.into(), |name| name.as_str().into())
    }

    pub fn set_name(&mut self, settings: &mut Settings, name: &str) {
        *self.own_name.as_mut().unwrap_or(&mut settings.name) = name.into();
    }

    /// Whether our name is newer than the one that a server has for the account.
    pub fn has_newer_name(&self, settings: &Settings, server: &str, account: PlayerId) -> bool {
        let (name, last) = (self.name(settings), self.last_names.names.get(&key(server, account)));
        let is_from_flag = self.player == 1 && self.own_name.is_some();
        name != DEFAULT_NAME && (is_from_flag || last != Some(&name))
    }

    pub fn adopt_name(
        &mut self,
        settings: &mut Settings,
        server: &str,
        account: PlayerId,
        name: &str,
    ) {
        self.set_name(settings, name);
        self.last_names.names.insert(key(server, account), name.into());
    }

    /// Servers and tokens: ours, and those of every other profile and player on this device.
    pub fn all_accounts(&self, platform: &dyn Platform) -> Vec<(String, String)> {
        let files = platform.all_accounts_files();
        let others: Vec<Accounts> =
            files.iter().filter_map(|file| saved_file::read(platform.storage(), file)).collect();
        let mut all = Vec::new();
        for (server, token) in [&self.accounts].into_iter().chain(&others).flat_map(Accounts::all) {
            let account = (server.to_owned(), token.to_owned());
            if !all.contains(&account) {
                all.push(account);
            }
        }
        all
    }

    pub fn save(&mut self, storage: &dyn Storage) -> Result<(), String> {
        let accounts = self.accounts_file.save(storage, &mut self.accounts);
        accounts.and(self.last_names_file.save(storage, &mut self.last_names))
    }

    pub fn refresh(&mut self, storage: &dyn Storage) {
        self.accounts_file.refresh(storage, &mut self.accounts);
        self.last_names_file.refresh(storage, &mut self.last_names);
    }
}

fn key(server: &str, account: PlayerId) -> String {
    format!("{server} #{account}")
}
