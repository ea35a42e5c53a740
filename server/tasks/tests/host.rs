//! `cargo host`: for real, and on made-up machines whose tools are shell scripts.

#![cfg(unix)]

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use downstack_tests::{Process, http};
use tempfile::{TempDir, tempdir};

/// Its Rust has no WebAssembly target. Every tool writes how it was called to `calls`.
struct Machine(TempDir);

impl Machine {
    fn with(tools: &[(&str, &str)]) -> Machine {
        let machine = Machine(tempdir().unwrap());
        let cargo = r#"[ "$1" != metadata ] || echo "{\"target_directory\": \"$HOME/target\"}""#;
        for (name, script) in [("cargo", cargo), ("rustc", "echo $HOME/wasm")].iter().chain(tools) {
            let path = machine.0.path().join(name);
            let header = "#!/bin/sh\nPATH=/usr/bin:/bin\necho \"${0#$HOME/} $*\" >>$HOME/calls";
            fs::write(&path, format!("{header}\n{script}")).unwrap();
            fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
        }
        machine
    }

    /// Whether it succeeded, what it said, and the calls that it made.
    fn run(&self, arguments: &[&str]) -> (bool, String, String) {
        let home = self.0.path();
        fs::write(home.join("calls"), "").unwrap();
        let mut tasks = Command::new(env!("CARGO_BIN_EXE_downstack-tasks"));
        let output = tasks.args(arguments).env_clear().env("PATH", home).env("HOME", home).output();
        let output = output.unwrap();
        let calls = fs::read_to_string(home.join("calls")).unwrap();
        (output.status.success(), String::from_utf8(output.stderr).unwrap(), calls)
    }
}

const MICROMAMBA: &str = r#"[ "$1" = create ] || exit 0
bin=$HOME/target/conda-forge/rust/bin
mkdir -p $bin && cp $HOME/cargo $bin/ && printf '#!/bin/sh\necho /' >$bin/rustc && chmod +x $bin/rustc"#;

/// One test, because a script cannot be run while another thread's child has it open for writing.
#[test]
fn a_missing_target_comes_from_rustup_or_else_conda_forge_or_else_is_done_without() {
    let machine = Machine::with(&[("rustup", "mkdir $HOME/wasm"), ("micromamba", MICROMAMBA)]);
    let (_, _, calls) = machine.run(&["wasm-cargo", "check"]);
    assert!(calls.contains("rustup target add wasm32-unknown-unknown\n"), "{calls}");
    assert!(calls.ends_with("\ncargo check\n") && !calls.contains("micromamba"), "{calls}");
    assert!(!machine.run(&["wasm-cargo", "check"]).2.contains("rustup"));

    // The second rustup succeeds, but for some other Rust than the one in use.
    for rustup in ["exit 1", "exit 0"] {
        let machine = Machine::with(&[("rustup", rustup), ("micromamba", MICROMAMBA)]);
        for installs in [true, false] {
            let (_, _, calls) = machine.run(&["wasm-cargo", "check"]);
            assert!(calls.ends_with("\ntarget/conda-forge/rust/bin/cargo check\n"), "{calls}");
            assert_eq!(calls.contains("micromamba create"), installs, "{calls}");
        }
    }

    let machine = Machine::with(&[("rustup", "exit 1")]);
    let (succeeded, said, calls) = machine.run(&["host", "--data", "my data"]);
    assert!(succeeded && calls.ends_with(" -- --open-by-default --data my data\n"), "{calls}");
    for expected in ["web client was not built", "micromamba is not installed", "rustup.rs"] {
        assert!(said.contains(expected), "{said}");
    }
    assert!(machine.run(&["host", "--", "--help"]).2.ends_with("--open-by-default --help\n"));
    assert!(!machine.run(&["web"]).0);
}

#[tokio::test]
#[ignore = "builds the web client and a release server"]
async fn it_ends_with_a_link_to_the_game_and_stops_as_the_server_does() {
    let data = tempdir().unwrap();
    let mut cargo = Command::new(env!("CARGO"));
    let mut host =
        Process::start(cargo.args(["host", "--listen", "127.0.0.1:0", "--data"]).arg(data.path()));
    let [_, _, link] = [(); 3].map(|()| host.line());
    let address = link.strip_prefix("or in a browser: http://").expect(&link);
    let address = address.trim_end_matches('/').parse().unwrap();
    let page = http(address, "GET /", &[], "").await.text();
    let game = http(address, "GET /downstack.wasm", &[], "").await.body;
    assert!(game.starts_with(b"\0asm") && page.contains(&format!("max=\"{}\"", game.len())));
    host.signal("TERM");
    assert!(host.exit().await.success());
}
