//! Where the checkout, its build output and its dependencies' sources are.

use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::toolchain::{Toolchain, WASM};
use crate::{Result, read};

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).expect("this crate is server/tasks")
}

pub fn manifest() -> PathBuf {
    root().join("Cargo.toml")
}

pub fn target_folder(toolchain: &Toolchain) -> Result<PathBuf> {
    let metadata = metadata(toolchain, &["--no-deps"])?;
    Ok(metadata["target_directory"].as_str().ok_or("cargo named no target folder")?.into())
}

/// The crates that a build for the browser uses.
pub struct Dependencies(Value);

impl Dependencies {
    pub fn of_wasm_build(toolchain: &Toolchain) -> Result<Dependencies> {
        metadata(toolchain, &["--locked", "--filter-platform", WASM]).map(Dependencies)
    }

    pub fn source_folder(&self, name: &str) -> Result<&Path> {
        let mut packages = self.0["packages"].as_array().into_iter().flatten();
        let package = packages.find(|package| package["name"] == name);
        let folder = package.and_then(|it| Path::new(it["manifest_path"].as_str()?).parent());
        folder.ok_or_else(|| format!("the game no longer depends on {name}").into())
    }
}

fn metadata(toolchain: &Toolchain, flags: &[&str]) -> Result<Value> {
    let mut cargo = toolchain.cargo();
    cargo.args(["metadata", "--format-version", "1", "--manifest-path"]).arg(manifest());
    Ok(serde_json::from_str(&read(cargo.args(flags))?)?)
}
