//! Getting a Rust toolchain that can build for the browser.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::{Result, read, run, workspace};

pub const WASM: &str = "wasm32-unknown-unknown";
const CONDA_RUST_VERSION: &str = "1.96.0";

pub enum Toolchain {
    /// The one that is running this program.
    Installed,
    /// In this folder, with its own build output, since two compilers cannot share theirs.
    CondaForge(PathBuf),
}

impl Toolchain {
    /// Installs what is missing. The error says what the user can do.
    pub fn for_wasm() -> Result<Toolchain> {
        if Toolchain::Installed.has_wasm() {
            return Ok(Toolchain::Installed);
        }
        let folder = workspace::target_folder(&Toolchain::Installed)?.join("conda-forge");
        let from_conda = Toolchain::CondaForge(folder.clone());
        if from_conda.has_wasm() {
            return Ok(from_conda);
        }
        let Err(rustup_fault) = add_with_rustup() else { return Ok(Toolchain::Installed) };
        let Err(conda_fault) = install_from_conda(&folder.join("rust")) else {
            return Ok(from_conda);
        };
        Err(format!(
            "Rust's WebAssembly target is missing, and could not be added ({rustup_fault}; \
             {conda_fault}).\nInstall Rust from https://rustup.rs, check that `rustup target add \
             {WASM}` works, and try again."
        )
        .into())
    }

    pub fn cargo(&self) -> Command {
        let mut cargo = self.command("cargo", "CARGO");
        // `cargo run` sets these for us. Build scripts watch them, and would run again each time.
        let describes_us =
            |name: &str| name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_");
        for (name, _) in env::vars_os().filter(|(name, _)| name.to_str().is_some_and(describes_us))
        {
            cargo.env_remove(name);
        }
        cargo
    }

    fn has_wasm(&self) -> bool {
        let mut rustc = self.command("rustc", "RUSTC");
        read(rustc.args(["--print", "target-libdir", "--target", WASM]))
            .is_ok_and(|folder| Path::new(folder.trim()).is_dir())
    }

    /// `variable` is the one that names the installed tool, if it is set.
    fn command(&self, tool: &str, variable: &str) -> Command {
        let Toolchain::CondaForge(folder) = self else {
            return Command::new(env::var_os(variable).unwrap_or(tool.into()));
        };
        let programs = folder.join(if cfg!(windows) { "rust/Library/bin" } else { "rust/bin" });
        let mut command = Command::new(programs.join(tool));
        let usual = env::var_os("PATH").unwrap_or_default();
        let path = env::join_paths([programs].into_iter().chain(env::split_paths(&usual)));
        command.env("PATH", path.unwrap_or(usual)).env("CARGO_TARGET_DIR", folder.join("target"));
        command.env_remove("CARGO").env_remove("RUSTC");
        command
    }
}

fn add_with_rustup() -> Result<()> {
    eprintln!("Adding Rust's WebAssembly target, for the web client");
    run(Command::new("rustup").args(["target", "add", WASM]))?;
    if Toolchain::Installed.has_wasm() {
        Ok(())
    } else {
        Err("the Rust in use is not rustup's".into())
    }
}

fn install_from_conda(folder: &Path) -> Result<()> {
    read(Command::new("micromamba").arg("--version"))?;
    eprintln!("Installing a Rust that has it from conda-forge, in {}", folder.display());
    // micromamba refuses a folder that an interrupted install has left.
    _ = std::fs::remove_dir_all(folder);
    run(Command::new("micromamba")
        .args(["create", "--quiet", "--yes", "--override-channels", "--channel", "conda-forge"])
        .arg("--prefix")
        .arg(folder)
        .arg(format!("rust={CONDA_RUST_VERSION}"))
        .arg(format!("rust-std-{WASM}={CONDA_RUST_VERSION}")))
}
