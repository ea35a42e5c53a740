//! Versioned TOML files that several windows may have open.

use serde::Serialize;
use serde::de::DeserializeOwned;
use toml::{Table, Value};

use crate::platform::Storage;

pub trait Versioned: DeserializeOwned {
    const NEWEST: i64 = 1;
}

/// A value kept in a versioned TOML file. A file that cannot be read is never lost.
pub struct SavedFile<T> {
    name: String,
    saved: T,
    /// False while the file holds something that we could neither read nor set aside.
    may_write: bool,
    /// The last write failed.
    is_ahead_of_file: bool,
}

impl<T: Clone + Default + PartialEq + Serialize + Versioned> SavedFile<T> {
    /// The value, or the default with a sentence that says why.
    pub fn load(storage: &dyn Storage, name: &str) -> (SavedFile<T>, T, Option<String>) {
        let place = storage.place_of(name);
        let (value, may_write, problem) = match storage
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
        (
            SavedFile {
                name: name.into(),
                saved: value.clone(),
                may_write,
                is_ahead_of_file: false,
            },
            value,
            problem,
        )
    }

    /// Writes what has changed, and takes in what other windows have. The error is a sentence for
    /// the player.
    pub fn save(&mut self, storage: &dyn Storage, value: &mut T) -> Result<(), String> {
        if !self.may_write || *value == self.saved {
            return Ok(());
        }
        let before = std::mem::replace(&mut self.saved, value.clone());
        let cannot = |cause| format!("Cannot save {}: {cause}.", storage.place_of(&self.name));
        // An editor or a newer game may have written to it since it was loaded.
        let on_disk = match storage.read(&self.name).ok().flatten().map(|bytes| parse::<T>(&bytes))
        {
            Some(Err(Unreadable::Damaged { .. })) if storage.keep_copy(&self.name).is_some() => {
                None
            }
            Some(Err(_)) => {
                self.may_write = false;
                return Err(cannot("it now holds something that this version cannot read".into()));
            }
            parsed => parsed.and_then(Result::ok),
        };
        // After a failed write the file lacks earlier changes too, so it is no base to merge with.
        let on_disk = on_disk.filter(|_| !self.is_ahead_of_file);
        let tables = [on_disk.as_ref().unwrap_or(&before), &before, value].map(Table::try_from);
        let [Ok(mut table), Ok(before), Ok(after)] = tables else {
            return Err(cannot("it holds a value that TOML cannot".into()));
        };
        merge(&mut table, &before, after);
        let written = storage.write(&self.name, &format!("version = {}\n{table}", T::NEWEST));
        self.is_ahead_of_file = written.is_err();
        written.map_err(cannot)?;
        self.refresh(storage, value);
        Ok(())
    }

    /// Takes in what other windows have saved, unless there are changes of our own to save first.
    pub fn refresh(&mut self, storage: &dyn Storage, value: &mut T) {
        let is_current = self.may_write && !self.is_ahead_of_file && *value == self.saved;
        if is_current && let Some(on_disk) = read::<T>(storage, &self.name) {
            self.saved = on_disk.clone();
            *value = on_disk;
        }
    }
}

/// `None` if it is missing or unreadable.
pub fn read<T: Versioned>(storage: &dyn Storage, name: &str) -> Option<T> {
    parse(&storage.read(name).ok()??).ok()
}

/// Lays what changed from `before` to `after` over `table`, key by key at every depth.
fn merge(table: &mut Table, before: &Table, after: Table) {
    table.retain(|key, _| after.contains_key(key) || !before.contains_key(key));
    for (key, new) in after {
        match (table.get_mut(&key), before.get(&key), new) {
            (_, Some(old), new) if *old == new => {}
            (Some(Value::Table(inner)), Some(Value::Table(old)), Value::Table(new)) => {
                merge(inner, old, new)
            }
            (.., new) => _ = table.insert(key, new),
        }
    }
}

#[derive(Debug, PartialEq)]
enum Unreadable {
    Newer,
    Damaged { line: usize, cause: String },
}

fn parse<T: Versioned>(bytes: &[u8]) -> Result<T, Unreadable> {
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
    if version > Some(T::NEWEST) {
        return Err(Unreadable::Newer);
    }
    T::deserialize(toml::de::Deserializer::from(table)).map_err(at_its_line)
}

#[cfg(test)]
mod tests {
    use downstack_engine::RuleSet;

    use super::*;
    use crate::controls::Action;
    use crate::draw::Palette;
    use crate::platform::native::Folders;
    use crate::settings::Settings;

    fn load(
        text: &str,
    ) -> (tempfile::TempDir, Folders, SavedFile<Settings>, Settings, Option<String>) {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("settings.toml"), text).unwrap();
        let storage = Folders::in_folder(folder.path());
        let (file, settings, problem) = SavedFile::load(&storage, "settings.toml");
        (folder, storage, file, settings, problem)
    }

    /// The file is never written again: every later version must read it as it is.
    #[test]
    fn version_one_opens_whole_however_an_editor_saved_it() {
        let text = include_str!("../tests/data/settings-v1.toml");
        for text in [text.into(), format!("\u{feff}{}", text.replace('\n', "\r\n"))] {
            let (_folder, _, _, settings, problem) = load(&text);
            assert_eq!(
                (problem, settings.name.as_str(), settings.handling.arr_ms),
                (None, "Zoë", 0)
            );
            assert_eq!(
                (settings.palette, settings.keys.of(Action::Hold)),
                (Palette::Patterned, &["V".into()][..])
            );
        }
    }

    #[test]
    fn version_two_opens_whole() {
        let (_folder, _, _, settings, problem) =
            load(include_str!("../tests/data/settings-v2.toml"));
        assert_eq!((problem, settings.solo_rules), (None, RuleSet::League));
        assert_eq!(
            (settings.vsync, settings.frame_cap, settings.handling.cancel_das),
            (false, 500, true)
        );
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
    fn offers_of_version_one_open_whole() {
        let offers: crate::identity::Offers =
            parse(include_bytes!("../tests/data/sign-in-offers-v1.toml")).unwrap();
        assert!(offers.made_to.iter().eq(["example.org:7744 #7"]));
    }

    #[test]
    fn changes_are_saved_and_read_back() {
        let (_folder, storage, mut file, mut settings, _) = load("");
        settings.remember_server("example.org:7744".into());
        settings.handling.soft_drop = downstack_engine::SoftDrop::Instant;
        file.save(&storage, &mut settings).unwrap();
        assert_eq!(SavedFile::<Settings>::load(&storage, "settings.toml").1, settings);
    }

    #[test]
    fn two_windows_keep_each_others_changes_even_within_one_table() {
        let (_folder, storage, mut first_file, mut first, _) = load("");
        let (mut second_file, mut second, _) =
            SavedFile::<Settings>::load(&storage, "settings.toml");
        first.handling.das_ms = 100;
        first.keys.bind(Action::Hold, "V");
        first_file.save(&storage, &mut first).unwrap();
        second.handling.arr_ms = 0;
        second.keys.bind(Action::Flip, "B");
        second_file.save(&storage, &mut second).unwrap();
        first_file.refresh(&storage, &mut first);
        assert_eq!(first, second);
        assert_eq!((first.handling.das_ms, first.handling.arr_ms), (100, 0));
        assert_eq!(
            ["V", "B"].map(|key| first.keys.actions_of(key)),
            [[Action::Hold], [Action::Flip]]
        );
    }

    #[test]
    fn a_damaged_file_is_reported_by_line_and_kept() {
        for (text, said) in [
            ("name = \"Ana\"\nghost = maybe\n", "line 2"),
            ("version = 1\n\nvolum = 3\n", "line 3: unknown field `volum`"),
            ("[handling]\ndas_ms = 1\n", "line 1: das_ms must be from 17 to 333"),
            ("frame_cap = 0\n", "line 1: frame_cap must be from 60 to 1000"),
            ("[handling]\ndas = 100\n", "unknown field `das`"),
        ] {
            let (folder, storage, mut file, mut settings, problem) = load(text);
            assert!(problem.as_ref().unwrap().contains(said), "{problem:?}");
            assert_eq!(settings, Settings::default());
            settings.grid = false;
            file.save(&storage, &mut settings).unwrap();
            assert_eq!(
                std::fs::read_to_string(folder.path().join("settings.toml.damaged-1")).unwrap(),
                text
            );
        }
    }

    #[test]
    fn what_is_written_to_the_file_while_the_game_runs_is_not_lost_either() {
        for (text, kept_in) in
            [("ghost = maybe", "settings.toml.damaged-1"), ("version = 3", "settings.toml")]
        {
            let (folder, storage, mut file, mut settings, _) = load("");
            storage.write("settings.toml", text).unwrap();
            settings.grid = false;
            _ = file.save(&storage, &mut settings);
            assert_eq!(std::fs::read_to_string(folder.path().join(kept_in)).unwrap(), text);
        }
    }

    #[test]
    fn a_newer_file_is_never_overwritten() {
        let (folder, storage, mut file, mut settings, problem) = load("version = 3\nwarp = true\n");
        settings.grid = false;
        file.save(&storage, &mut settings).unwrap();
        assert!(problem.unwrap().contains("newer"));
        assert_eq!(
            std::fs::read_to_string(folder.path().join("settings.toml")).unwrap(),
            "version = 3\nwarp = true\n"
        );
    }
}
