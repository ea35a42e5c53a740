//! The player's files, in the platform's folders.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use downstack_engine::replay::MAX_FILE_BYTES;
use downstack_protocol::t;

use crate::platform::{OpenedFile, Storage};

const REPLAY_ENDING: &str = "dsreplay";

pub struct Folders {
    config: PathBuf,
    data: PathBuf,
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

    pub fn all_accounts_files(&self) -> Vec<String> {
        let entries = fs::read_dir(self.config.join("accounts")).into_iter().flatten().flatten();
        let mut files: Vec<String> = entries
            .map(|entry| format!("accounts/{}", entry.file_name().display()))
            .filter(|name| name.ends_with(".toml"))
            .collect();
        files.sort();
        files
    }

    pub fn server_folder(&self) -> PathBuf {
        self.data.join("embedded")
    }

    pub fn save_replay(&self, name: &str, file: &[u8]) -> Result<PathBuf, String> {
        save(self.data.join("replays").join(format!("{name}.{REPLAY_ENDING}")), file)
    }

    /// With the downloads, since it is for when the game's own folders are lost.
    pub fn save_secret(&self, name: &str, text: &str) -> Result<PathBuf, String> {
        let user = directories::UserDirs::new();
        let folder = user.as_ref().map(|user| user.download_dir().unwrap_or(user.home_dir()));
        save(folder.unwrap_or(&self.data).join(name), text.as_bytes())
    }

    pub fn saved_replays(&self) -> Vec<(String, String)> {
        let name = |path: &Path| path.file_stem().unwrap_or_default().display().to_string();
        let paths = newest_first([self.data.join("replays")], REPLAY_ENDING);
        paths.iter().map(|path| (name(path), path.display().to_string())).collect()
    }
}

fn save(path: PathBuf, bytes: &[u8]) -> Result<PathBuf, String> {
    match write_whole(&path, bytes) {
        Ok(()) => Ok(path),
        Err(error) => Err(t!(
            "cannot-save-path-error",
            path = path.display().to_string(),
            error = error.to_string()
        )),
    }
}

pub fn downloaded_files(ending: &str) -> Vec<(String, String)> {
    let Some(user) = directories::UserDirs::new() else { return Vec::new() };
    let (home, usual_downloads) = (user.home_dir(), user.home_dir().join("Downloads"));
    let downloads = user.download_dir().unwrap_or(&usual_downloads);
    let folders = [Some(downloads), user.desktop_dir(), user.document_dir(), Some(home)];
    let folders: BTreeSet<PathBuf> = folders.into_iter().flatten().map(PathBuf::from).collect();
    let name = |path: &Path| path.strip_prefix(home).unwrap_or(path).display().to_string();
    newest_first(folders, ending)
        .iter()
        .map(|path| (name(path), path.display().to_string()))
        .collect()
}

/// The files in these folders that have this ending.
fn newest_first(folders: impl IntoIterator<Item = PathBuf>, ending: &str) -> Vec<PathBuf> {
    let entries = folders.into_iter().flat_map(fs::read_dir).flatten().flatten();
    let mut paths: Vec<PathBuf> = entries
        .map(|entry| entry.path())
        .filter(|path| path.extension() == Some(ending.as_ref()))
        .collect();
    paths.sort_by_cached_key(|path| {
        std::cmp::Reverse(path.metadata().and_then(|file| file.modified()).ok())
    });
    paths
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

pub fn accounts_file(profile: &str, player: u32) -> String {
    let safe = |byte: u8| {
        if byte.is_ascii_alphanumeric() { char::from(byte).into() } else { format!("%{byte:02x}") }
    };
    let profile: String = profile.to_lowercase().bytes().take(64).map(safe).collect();
    format!("accounts/{profile}-{player}.toml")
}

/// A path that does not start at the root may start at the home folder, as listed files' do.
pub fn typed_path(text: &str) -> PathBuf {
    let path = Path::new(text);
    let from_home = path.strip_prefix("~").unwrap_or(path);
    let at_home = directories::UserDirs::new().map(|user| user.home_dir().join(from_home));
    at_home.filter(|_| !path.exists()).unwrap_or_else(|| path.into())
}

/// A file that is too large is cut off just past the limit, so that its reader refuses it.
pub fn open_file(path: &Path) -> Result<OpenedFile, String> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| match error.kind() {
            io::ErrorKind::NotFound => {
                t!("there-is-no-file-path", path = path.display().to_string())
            }
            _ if path.is_dir() => t!("path-is-folder-name-file", path = path.display().to_string()),
            _ => t!(
                "cannot-read-path-error",
                path = path.display().to_string(),
                error = error.to_string()
            ),
        })?;
    Ok(OpenedFile { name: path.file_name().unwrap_or_default().display().to_string(), bytes })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_typed_path_may_start_at_home_and_a_wrong_one_is_named() {
        let home = directories::UserDirs::new().unwrap().home_dir().join("no such folder/a.ttc");
        for typed in ["~/no such folder/a.ttc", "no such folder/a.ttc", home.to_str().unwrap()] {
            assert_eq!(typed_path(typed), home);
        }
        assert_eq!(typed_path("Cargo.toml"), Path::new("Cargo.toml"));
        let problem = |path: &Path| open_file(path).err().unwrap();
        assert!(problem(&home).starts_with("There is no file"));
        assert!(problem(Path::new("src")).contains("is a folder"));
    }

    #[test]
    fn every_profiles_accounts_are_found_under_the_released_names() {
        let folder = tempfile::tempdir().unwrap();
        let storage = Folders::in_folder(folder.path());
        for name in [&accounts_file("../Zoë", 2), &accounts_file("default", 1), "accounts/a-1.lock"]
        {
            storage.write(name, "").unwrap();
        }
        assert_eq!(
            storage.all_accounts_files(),
            ["accounts/%2e%2e%2fzo%c3%ab-2.toml", "accounts/default-1.toml"]
        );
    }
}
