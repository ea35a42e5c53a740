//! Every text that the code names is in a catalogue, with the same arguments, and no other is.
//! Each translation has them all.

mod sources;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use fluent_syntax::ast::Entry;
use proc_macro2::{TokenStream, TokenTree};
use sources::{files_in, root};

/// Each key, with the names of its arguments.
type Keys = BTreeMap<String, BTreeSet<String>>;

fn defined_in(name: &str) -> Keys {
    let source = fs::read_to_string(root().join(format!("locales/{name}.ftl"))).unwrap();
    let mut keys = Keys::new();
    for entry in fluent_syntax::parser::parse(source.as_str()).map_err(|it| it.1).unwrap().body {
        let Entry::Message(message) = entry else { continue };
        // The tree has variables at any depth, and its description lists them all alike.
        let description = format!("{:?}", message.value);
        let variables = description.split("VariableReference { id: Identifier { name: \"").skip(1);
        let variables = variables.map(|rest| rest.split('"').next().unwrap().to_owned()).collect();
        assert!(
            keys.insert(message.id.name.into(), variables).is_none(),
            "{} is there twice",
            message.id.name
        );
    }
    keys
}

fn add_uses(tokens: TokenStream, uses: &mut Vec<(String, BTreeSet<String>)>) {
    let tokens: Vec<TokenTree> = tokens.into_iter().collect();
    for (index, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        add_uses(group.stream(), uses);
        let before: String = tokens[index.saturating_sub(2)..index]
            .iter()
            .filter(|it| !matches!(it, TokenTree::Group(_)))
            .map(|it| it.to_string())
            .collect();
        if before == "t!" || before == "phrase!" {
            let words: Vec<String> = group.stream().into_iter().map(|it| it.to_string()).collect();
            let arguments =
                words.windows(3).filter(|it| it[0] == "," && it[2] == "=").map(|it| it[1].clone());
            let names: BTreeSet<String> = arguments.clone().collect();
            assert_eq!(names.len(), arguments.count(), "{} is given one argument twice", words[0]);
            uses.push((words[0].trim_matches('"').into(), names));
        }
    }
}

fn uses_in(name: &str) -> Vec<(String, BTreeSet<String>)> {
    let mut uses = Vec::new();
    for path in files_in(root().join(name).join("src"))
        .into_iter()
        .filter(|it| it.extension().is_some_and(|it| it == "rs"))
    {
        add_uses(fs::read_to_string(path).unwrap().parse().unwrap(), &mut uses);
    }
    uses
}

#[test]
fn no_key_or_argument_is_missing_or_unused() {
    let shared = defined_in("en/shared");
    let mut unused_shared: BTreeSet<&String> = shared.keys().collect();
    for (name, own) in [
        ("protocol", Keys::new()),
        ("client/link", Keys::new()),
        ("server", defined_in("en/server")),
        ("client", defined_in("en/game")),
    ] {
        let mut unused: BTreeSet<&String> = own.keys().collect();
        assert_eq!(
            own.keys().find(|key| shared.contains_key(*key)),
            None,
            "{name} hides a shared key"
        );
        for (key, arguments) in uses_in(name) {
            assert_eq!(own.get(&key).or(shared.get(&key)), Some(&arguments), "{key} in {name}");
            unused.remove(&key);
            unused_shared.remove(&key);
        }
        assert!(unused.is_empty(), "{name} does not use {unused:?}");
    }
    assert!(unused_shared.is_empty(), "nothing uses {unused_shared:?}");
}

#[test]
fn every_language_has_every_key_with_the_same_arguments() {
    let mut english = Keys::new();
    for (key, arguments) in ["en/shared", "en/game", "en/server"].into_iter().flat_map(defined_in) {
        assert_eq!(english.insert(key.clone(), arguments), None, "{key} is in two files");
    }
    let translations = &downstack_server::languages::NAMES[1..];
    assert!(translations.len() >= 5);
    for name in translations {
        let own = defined_in(&name.tag);
        let keys = english.keys().chain(own.keys());
        let wrong: BTreeSet<_> = keys.filter(|&key| own.get(key) != english.get(key)).collect();
        assert!(wrong.is_empty(), "in {}.ftl these differ from the English: {wrong:?}", name.tag);
    }
}
