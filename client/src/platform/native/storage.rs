//! The player's files, in the platform's folders.

use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use downstack_engine::replay::Replay;

use crate::platform::Storage;

const REPLAY_ENDING: &str = "dsreplay";

pub struct Folders {
    config: PathBuf,
    data: PathBuf,
}

/// A set of accounts that no other window is using.
pub struct Profile {
    pub file: String,
    _lock: Option<File>,
}

impl Folders {
    /// `DOWNSTACK_HOME` puts everything in one folder instead.
    pub fn for_this_user() -> Folders {
        match (
            std::env::var_os("DOWNSTACK_HOME"),
            directories::ProjectDirs::from("", "", "downstack"),
        ) {
            (None, Some(folders)) => {
                Folders { config: folders.config_dir().into(), data: folders.data_dir().into() }
            }
            (home, _) => Folders::in_folder(home.unwrap_or(".downstack".into()).as_ref()),
        }
    }

    pub fn in_folder(folder: &Path) -> Folders {
        Folders { config: folder.into(), data: folder.into() }
    }

    /// A second window on one profile gets accounts of its own, so that the two can play each
    /// other. The lock dies with its process, so a restarted window gets its old ones back.
    pub fn claim_profile(&self, name: &str) -> Profile {
        let safe = |byte: u8| {
            if byte.is_ascii_alphanumeric() {
                char::from(byte).into()
            } else {
                format!("%{byte:02x}")
            }
        };
        let name: String = name.to_lowercase().bytes().take(64).map(safe).collect();
        _ = fs::create_dir_all(self.config.join("accounts"));
        let claim = |window: u32| {
            let lock =
                File::create(self.config.join(format!("accounts/{name}-{window}.lock"))).ok();
            let is_taken = lock
                .as_ref()
                .is_some_and(|lock| matches!(lock.try_lock(), Err(TryLockError::WouldBlock)));
            (!is_taken)
                .then(|| Profile { file: format!("accounts/{name}-{window}.toml"), _lock: lock })
        };
        (1..).find_map(claim).expect("there are only so many windows")
    }

    pub fn server_folder(&self) -> PathBuf {
        self.data.join("embedded")
    }

    pub fn save_replay(&self, name: &str, file: &[u8]) -> Result<PathBuf, String> {
        let path = self.data.join("replays").join(format!("{name}.{REPLAY_ENDING}"));
        write_whole(&path, file)
            .map_err(|error| format!("Cannot save {}: {error}", path.display()))
            .map(|()| path)
    }

    pub fn saved_replays(&self) -> Vec<(String, String)> {
        let entries = fs::read_dir(self.data.join("replays")).into_iter().flatten().flatten();
        let mut paths: Vec<PathBuf> = entries
            .map(|entry| entry.path())
            .filter(|path| path.extension() == Some(REPLAY_ENDING.as_ref()))
            .collect();
        paths.sort_by_cached_key(|path| {
            std::cmp::Reverse(path.metadata().and_then(|file| file.modified()).ok())
        });
        paths
            .iter()
            .map(|path| {
                (
                    path.file_stem().unwrap_or_default().display().to_string(),
                    path.display().to_string(),
                )
            })
            .collect()
    }
}

impl Storage for Folders {
    fn place_of(&self, name: &str) -> String {
        self.config.join(name).display().to_string()
    }

    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String> {
        match fs::read(self.config.join(name)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            read => read.map(Some).map_err(|error| error.to_string()),
        }
    }

    fn write(&self, name: &str, text: &str) -> Result<(), String> {
        write_whole(&self.config.join(name), text.as_bytes()).map_err(|error| error.to_string())
    }

    fn keep_copy(&self, name: &str) -> Option<String> {
        let bytes = self.read(name).ok()??;
        let is_usable =
            |copy: &String| self.read(copy).is_ok_and(|old| old.is_none_or(|old| old == bytes));
        let copy = (1..100).map(|number| format!("{name}.damaged-{number}")).find(is_usable)?;
        write_whole(&self.config.join(&copy), &bytes).ok().map(|()| copy)
    }
}

/// The file is either as it was or wholly new, whenever the program is stopped. Only its owner
/// can read it, since it may hold tokens.
fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder)?;
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    file.write_all(bytes)?;
    file.as_file().sync_data()?;
    file.persist(path).map(drop).map_err(|error| error.error)
}

pub fn read_replay(path: &Path) -> Result<Replay, String> {
    downstack_server::read_replay(path).map(|(replay, _)| replay)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_windows_get_two_accounts_and_a_restarted_one_gets_its_own_back() {
        let folder = tempfile::tempdir().unwrap();
        let storage = Folders::in_folder(folder.path());
        let (first, second) = (storage.claim_profile("../Zoë"), storage.claim_profile("../Zoë"));
        assert_eq!(
            [&first.file, &second.file],
            ["accounts/%2e%2e%2fzo%c3%ab-1.toml", "accounts/%2e%2e%2fzo%c3%ab-2.toml"]
        );
        let file = second.file.clone();
        drop(second);
        assert_eq!(storage.claim_profile("../Zoë").file, file);
    }
}
