//! The arrows of `docs/internals/architecture.md`.

mod sources;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::PathBuf;

use sources::{files_in, root};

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
        "crate::machine",
        "crate::net",
        "crate::store",
        "crate::hub",
    ];
    let folders = ["lobby", "room", "tournament", "sessions", "limits"];
    for path in folders.into_iter().flat_map(|it| files_in(root().join("server/src").join(it))) {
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
fn screens_know_the_app_only_through_their_context() {
    let folders = ["screens", "ui", "draw"];
    for path in folders.into_iter().flat_map(|it| files_in(root().join("client/src").join(it))) {
        let source = fs::read_to_string(&path).unwrap();
        let mut words = source.split(|letter: char| !letter.is_alphanumeric());
        assert!(!words.any(|word| word == "App"), "in {}", path.display());
    }
}

type Module = Vec<String>;

/// Each of the library's modules, with its file.
fn server_modules() -> BTreeMap<Module, PathBuf> {
    let source = root().join("server/src");
    let module = |path: PathBuf| {
        let relative = path.strip_prefix(&source).unwrap().with_extension("");
        let names = relative.iter().map(|name| name.to_str().unwrap().to_owned());
        (names.filter(|name| name != "mod" && name != "lib").collect(), path)
    };
    let is_library = |path: &PathBuf| {
        path.extension().is_some_and(|it| it == "rs") && !path.starts_with(source.join("bin"))
    };
    files_in(source.clone()).into_iter().filter(is_library).map(module).collect()
}

/// Those that a module names by a path, outside its tests and comments.
fn imports_of(module: &Module, all: &BTreeMap<Module, PathBuf>) -> BTreeSet<Module> {
    let source = fs::read_to_string(&all[module]).unwrap();
    let lines = source.lines().take_while(|line| *line != "mod tests {");
    let code = lines.filter(|line| !line.trim().starts_with("//")).collect::<Vec<_>>().join(" ");
    let is_in_path = |letter: char| letter.is_alphanumeric() || "_:{}, ".contains(letter);
    let mut paths = Vec::new();
    for text in code.split(|letter| !is_in_path(letter)) {
        // A list in braces shares the path before it.
        let mut prefix = "";
        for word in text.split_inclusive(['{', '}', ',', ' ']) {
            paths.push(format!("{prefix}{}", word.trim_end_matches(['{', '}', ',', ' '])));
            prefix = match word.strip_suffix('{') {
                Some(path) if path.ends_with("::") => path,
                _ if word.ends_with('}') => "",
                _ => prefix,
            };
        }
    }
    let resolve = |path: &String| {
        let mut found = module.clone();
        let (first, _) = path.split_once("::").filter(|it| !it.1.is_empty())?;
        for name in path.split("::") {
            let child = [&found[..], &[name.to_owned()]].concat();
            match name {
                "crate" => found.clear(),
                "super" => _ = found.pop(),
                _ if all.contains_key(&child) => found = child,
                _ if name == first => return None,
                _ => break,
            }
        }
        Some(found)
    };
    paths.iter().filter_map(resolve).collect()
}

#[test]
fn no_import_cycle_in_the_server_crosses_folders() {
    let files = server_modules();
    let imports: BTreeMap<_, _> = files.keys().map(|it| (it, imports_of(it, &files))).collect();
    assert!(imports[&vec!["lobby".to_owned()]].contains(&vec!["room".to_owned()]));
    for (start, file) in &files {
        let mut trails = vec![vec![start]];
        let mut seen = BTreeSet::new();
        while let Some(trail) = trails.pop() {
            let last = *trail.last().unwrap();
            let is_cycle = imports[last].contains(start) && files[last].parent() != file.parent();
            assert!(!is_cycle, "each imports the next, and the last the first: {trail:?}");
            let unseen = imports[last].iter().filter(|&next| seen.insert(next));
            trails.extend(unseen.map(|next| [&trail[..], &[next]].concat()));
        }
    }
}

#[test]
fn the_servers_layers_import_only_from_earlier_ones() {
    let layers = "languages machine limits sessions room tournament lobby store config hub gate backend saver social moderation net http";
    let layer = |module: &Module| {
        layers.split(' ').position(|it| module.first().is_some_and(|top| top == it))
    };
    let files = server_modules();
    for module in files.keys().filter(|it| layer(it).is_some()) {
        for import in imports_of(module, &files) {
            assert!(layer(&import) <= layer(module), "{module:?} imports {import:?}");
        }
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
