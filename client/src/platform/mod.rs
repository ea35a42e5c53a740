//! Everything that differs between a desktop and a browser. Both give the same names.

#[cfg(not(target_arch = "wasm32"))]
mod native;
#[cfg(target_arch = "wasm32")]
mod web;

#[cfg(not(target_arch = "wasm32"))]
pub use native::{Net, Platform, Storage, launch};
#[cfg(target_arch = "wasm32")]
pub use web::{Net, Platform, Storage, launch};

pub const IS_BROWSER: bool = cfg!(target_arch = "wasm32");
