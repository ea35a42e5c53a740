//! The arrows of `docs/internals/architecture.md`.

use std::fs;
use std::path::{Path, PathBuf};

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

/// At any depth.
fn files_in(folder: PathBuf) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_in(path) } else { vec![path] }).collect()
}

/// For every target, and leaving out optional dependencies and those of tests.
fn dependencies(folder: &str) -> Vec<String> {
    let manifest: toml::Table =
        fs::read_to_string(root().join(folder).join("Cargo.toml")).unwrap().parse().unwrap();
    let targets = manifest
        .get("target")
        .and_then(|targets| targets.as_table())
        .into_iter()
        .flat_map(|targets| targets.values());
    let tables =
        targets.filter_map(|target| target.get("dependencies")).chain(manifest.get("dependencies"));
    let required = tables
        .flat_map(|table| table.as_table().unwrap())
        .filter(|(_, spec)| spec.get("optional").is_none());
    required.map(|(name, _)| name.clone()).collect()
}

#[test]
fn crates_depend_only_along_the_arrows() {
    for (folder, allowed) in [
        ("engine", &[][..]),
        ("protocol", &["engine"]),
        ("server", &["engine", "protocol"]),
        ("server/tasks", &[]),
        ("client/link", &["engine", "protocol"]),
        ("client/bot", &["engine", "protocol", "link"]),
        ("client", &["engine", "protocol", "link", "server"]),
        ("tests", &["engine", "protocol", "link", "server"]),
    ] {
        for name in dependencies(folder) {
            assert!(
                name.strip_prefix("downstack-").is_none_or(|ours| allowed.contains(&ours)),
                "{folder} uses {name}"
            );
            assert!(
                !name.starts_with("tokio")
                    || !["engine", "protocol", "client/link"].contains(&folder),
                "{folder} uses {name}"
            );
        }
    }
}

#[test]
fn the_lobby_and_rooms_know_no_runtime_socket_database_or_clock() {
    let forbidden = [
        "tokio",
        "axum",
        "hyper",
        "sqlx",
        "std::net",
        "std::fs",
        "Instant",
        "SystemTime",
        "crate::net",
        "crate::store",
        "crate::hub",
    ];
    let in_folders = ["lobby", "room", "tournament", "bracket"]
        .map(|it| files_in(root().join("server/src").join(it)));
    let shared =
        ["effect.rs", "allowance.rs", "limits.rs"].map(|file| root().join("server/src").join(file));
    for path in in_folders.into_iter().flatten().chain(shared) {
        let source = fs::read_to_string(&path).unwrap();
        assert_eq!(
            forbidden.iter().find(|word| source.contains(**word)),
            None,
            "in {}",
            path.display()
        );
    }
}

#[test]
fn screens_know_no_other_screen_and_no_window() {
    let files = ["screens", "ui"].map(|it| files_in(root().join("client/src").join(it))).concat();
    assert!(files.len() > 20);
    for path in files {
        // A screen is a file or a folder, and `super` from its top is the other screens.
        let is_top = path.parent().unwrap().ends_with("screens") || path.ends_with("mod.rs");
        let way_out = if is_top { "\nuse super::" } else { "super::super" };
        let source = fs::read_to_string(&path).unwrap();
        let forbidden = [way_out, "crate::screens", "crate::shell", "crate::window", "macroquad"];
        assert_eq!(
            forbidden.iter().find(|it| source.contains(**it)),
            None,
            "in {}",
            path.display()
        );
    }
}
