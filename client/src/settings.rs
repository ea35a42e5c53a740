//! What the player has chosen, and the TOML files that keep it.

use downstack_engine::bot::Level;
use downstack_engine::{Handling, Preset};
use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize};

use crate::controls::Bindings;
use crate::draw::Palette;
use crate::platform::Storage;

const FORMAT_VERSION: i64 = 1;
const RECENT_SERVERS: usize = 6;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub name: String,
    /// The most recent first.
    pub servers: Vec<String>,
    pub bot_level: Level,
    pub solo_rules: Preset,
    pub prediction: bool,
    pub palette: Palette,
    pub classic_palette: Palette,
    pub ghost: bool,
    pub grid: bool,
    pub reduced_motion: bool,
    pub full_screen: bool,
    /// In percent.
    pub volume: u8,
    /// Until a first game has been played, the keys are shown beside the well.
    pub show_keys: bool,
    #[serde(deserialize_with = "checked_handling")]
    pub handling: Handling,
    pub keys: Bindings,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            name: "Player".into(),
            servers: Vec::new(),
            bot_level: Level::try_from(2).unwrap_or(Level::LOWEST),
            solo_rules: Preset::Modern,
            prediction: true,
            palette: Palette::Harbour,
            classic_palette: Palette::Bright,
            ghost: true,
            grid: true,
            reduced_motion: false,
            full_screen: false,
            volume: 60,
            show_keys: true,
            handling: Handling::default(),
            keys: Bindings::default(),
        }
    }
}

impl Settings {
    pub fn remember_server(&mut self, address: String) {
        self.servers.retain(|known| *known != address);
        self.servers.insert(0, address);
        self.servers.truncate(RECENT_SERVERS);
    }
}

/// The wire ignores fields that it does not know, but in a file one is a slip to be reported.
fn checked_handling<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Handling, D::Error> {
    const FIELDS: &[&str] = &["das_ms", "arr_ms", "dcd_ms", "soft_drop"];
    let table = toml::Table::deserialize(deserializer)?;
    if let Some(unknown) = table.keys().find(|key| !FIELDS.contains(&key.as_str())) {
        return Err(D::Error::unknown_field(unknown, FIELDS));
    }
    let handling: Handling =
        table.try_into().map_err(|error: toml::de::Error| D::Error::custom(error.message()))?;
    handling.check().map(|()| handling).map_err(D::Error::custom)
}

/// A value kept in a versioned TOML file. A file that cannot be read is never lost.
pub struct SavedFile<T> {
    name: String,
    saved: T,
    /// False while the file holds something that we could neither read nor set aside.
    may_write: bool,
}

impl<T: Clone + Default + PartialEq + Serialize + DeserializeOwned> SavedFile<T> {
    /// The value, or the default with a sentence that says why.
    pub fn load(storage: &dyn Storage, name: &str) -> (SavedFile<T>, T, Option<String>) {
        let place = storage.place_of(name);
        let (value, may_write, trouble) = match storage
            .read(name)
            .map(|bytes| bytes.map(|bytes| parse::<T>(&bytes)))
        {
            Ok(None) => (T::default(), true, None),
            Ok(Some(Ok(value))) => (value, true, None),
            Ok(Some(Err(Unreadable::Newer))) => (
                T::default(),
                false,
                Some(format!(
                    "{place} is from a newer Downstack. It is left alone, and defaults are in use."
                )),
            ),
            Ok(Some(Err(Unreadable::Damaged { line, cause }))) => {
                let kept = storage.keep_copy(name);
                let fate = kept
                    .as_ref()
                    .map_or("It is left alone".into(), |copy| format!("A copy is kept as {copy}"));
                (
                    T::default(),
                    kept.is_some(),
                    Some(format!(
                        "{place}, line {line}: {cause}. {fate}, and defaults are in use."
                    )),
                )
            }
            Err(cause) => (
                T::default(),
                false,
                Some(format!("Cannot read {place}: {cause}. Defaults are in use.")),
            ),
        };
        (SavedFile { name: name.into(), saved: value.clone(), may_write }, value, trouble)
    }

    /// Writes only a value that has changed. The error is a sentence for the player.
    pub fn save(&mut self, storage: &dyn Storage, value: &T) -> Result<(), String> {
        if !self.may_write || *value == self.saved {
            return Ok(());
        }
        let before = std::mem::replace(&mut self.saved, value.clone());
        let on_disk =
            storage.read(&self.name).ok().flatten().and_then(|bytes| parse::<T>(&bytes).ok());
        let body = merged(on_disk.as_ref().unwrap_or(&before), &before, value)
            .map_err(|error| error.to_string());
        body.and_then(|body| {
            storage.write(&self.name, &format!("version = {FORMAT_VERSION}\n{body}"))
        })
        .map_err(|cause| format!("Cannot save {}: {cause}.", storage.place_of(&self.name)))
    }
}

/// What we changed, laid over what is in the file, which another window may have changed too.
fn merged<T: Serialize>(on_disk: &T, before: &T, after: &T) -> Result<String, toml::ser::Error> {
    let [table, before, after] = [on_disk, before, after].map(toml::Table::try_from);
    let (mut table, before, after) = (table?, before?, after?);
    table.retain(|key, _| after.contains_key(key));
    table.extend(after.into_iter().filter(|(key, value)| before.get(key) != Some(value)));
    toml::to_string(&table)
}

#[derive(Debug, PartialEq)]
enum Unreadable {
    Newer,
    Damaged { line: usize, cause: String },
}

fn parse<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Unreadable> {
    let damaged = |before: &[u8], cause: &str| Unreadable::Damaged {
        line: before.split(|&byte| byte == b'\n').count(),
        cause: cause.into(),
    };
    let text = str::from_utf8(bytes)
        .map_err(|error| damaged(&bytes[..error.valid_up_to()], "it is not UTF-8 text"))?;
    let text = text.trim_start_matches('\u{feff}');
    let at_its_line = |error: toml::de::Error| {
        damaged(&text.as_bytes()[..error.span().map_or(0, |span| span.start)], error.message())
    };
    let mut table = toml::de::DeTable::parse(text).map_err(at_its_line)?;
    let version = table
        .get_mut()
        .remove("version")
        .and_then(|version| version.get_ref().as_integer()?.as_str().parse::<i64>().ok());
    if version > Some(FORMAT_VERSION) {
        return Err(Unreadable::Newer);
    }
    T::deserialize(toml::de::Deserializer::from(table)).map_err(at_its_line)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::native::Folders;

    fn load(
        text: &str,
    ) -> (tempfile::TempDir, Folders, SavedFile<Settings>, Settings, Option<String>) {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("settings.toml"), text).unwrap();
        let storage = Folders::in_folder(folder.path());
        let (file, settings, trouble) = SavedFile::load(&storage, "settings.toml");
        (folder, storage, file, settings, trouble)
    }

    /// The file is never written again: every later version must read it as it is.
    #[test]
    fn version_one_opens_whole_however_an_editor_saved_it() {
        let text = include_str!("../tests/data/settings-v1.toml");
        for text in [text.into(), format!("\u{feff}{}", text.replace('\n', "\r\n"))] {
            let (_folder, _, _, settings, trouble) = load(&text);
            assert_eq!(
                (trouble, settings.name.as_str(), settings.handling.arr_ms),
                (None, "Zoë", 0)
            );
            assert_eq!(
                (settings.palette, settings.keys.of(crate::controls::Action::Hold)),
                (Palette::Patterned, &["V".into()][..])
            );
        }
    }

    #[test]
    fn accounts_of_version_one_open_whole() {
        let accounts: crate::accounts::Accounts =
            parse(include_bytes!("../tests/data/accounts-v1.toml")).unwrap();
        assert_eq!(accounts.in_room_on.as_deref(), Some("example.org:7744"));
        assert_eq!(accounts.tokens.len(), 2);
        assert_eq!(accounts.tokens["example.org:7744"], "5f0c1d7e9a3b48c2b6e4d1a09c7f2e38");
    }

    #[test]
    fn changes_are_saved_and_read_back() {
        let (_folder, storage, mut file, mut settings, _) = load("");
        settings.remember_server("example.org:7744".into());
        settings.handling.soft_drop = downstack_engine::SoftDrop::Instant;
        file.save(&storage, &settings).unwrap();
        assert_eq!(SavedFile::<Settings>::load(&storage, "settings.toml").1, settings);
    }

    #[test]
    fn two_windows_keep_each_others_changes() {
        let (_folder, storage, mut first, settings, _) = load("");
        let (mut second, ..) = SavedFile::<Settings>::load(&storage, "settings.toml");
        first.save(&storage, &Settings { volume: 5, ..settings.clone() }).unwrap();
        second.save(&storage, &Settings { grid: false, ..settings.clone() }).unwrap();
        assert_eq!(
            SavedFile::<Settings>::load(&storage, "settings.toml").1,
            Settings { volume: 5, grid: false, ..settings }
        );
    }

    #[test]
    fn a_damaged_file_is_reported_by_line_and_kept() {
        for (text, said) in [
            ("name = \"Ana\"\nghost = maybe\n", "line 2"),
            ("version = 1\n\nvolum = 3\n", "line 3: unknown field `volum`"),
            ("[handling]\ndas_ms = 1\n", "line 1: das_ms must be from 17 to 333"),
            ("[handling]\ndas = 100\n", "unknown field `das`"),
        ] {
            let (folder, storage, mut file, mut settings, trouble) = load(text);
            assert!(trouble.as_ref().unwrap().contains(said), "{trouble:?}");
            assert_eq!(settings, Settings::default());
            settings.grid = false;
            file.save(&storage, &settings).unwrap();
            assert_eq!(
                std::fs::read_to_string(folder.path().join("settings.toml.damaged-1")).unwrap(),
                text
            );
        }
    }

    #[test]
    fn a_newer_file_is_never_overwritten() {
        let (folder, storage, mut file, mut settings, trouble) = load("version = 2\nwarp = true\n");
        settings.grid = false;
        file.save(&storage, &settings).unwrap();
        assert!(trouble.unwrap().contains("newer"));
        assert_eq!(
            std::fs::read_to_string(folder.path().join("settings.toml")).unwrap(),
            "version = 2\nwarp = true\n"
        );
    }
}
