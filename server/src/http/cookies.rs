//! The server's cookies. No script can read them, and their values are all hexadecimal.

use axum::http::header::{COOKIE, ORIGIN, SET_COOKIE};
use axum::http::{HeaderMap, HeaderName};

use crate::backend::Backend;

/// The most that browsers allow.
const SECONDS_KEPT: u32 = 400 * 86_400;

pub struct Cookie(String);

impl Cookie {
    /// All ports of a host share its cookies, so the name says which server's it is.
    pub fn new(backend: &Backend, purpose: &str) -> Cookie {
        Cookie(format!("downstack-{purpose}-{}", &backend.store.keyed_hash("name")[..12]))
    }

    /// One that the web client's script sets, and we only read.
    pub fn of_page(name: &str) -> Cookie {
        Cookie(name.into())
    }

    pub fn read<'a>(&self, request: &'a HeaderMap) -> Option<&'a str> {
        let lines = request.get_all(COOKIE).iter();
        let pairs = lines.flat_map(|line| line.as_bytes().split(|&byte| byte == b';'));
        pairs
            .filter_map(|pair| str::from_utf8(pair).ok()?.trim().split_once('='))
            .find(|pair| pair.0 == self.0)
            .map(|pair| pair.1)
    }

    /// Behind a proxy, only the request's origin says whether the browser used https.
    pub fn set(&self, request: &HeaderMap, value: &str, scope: &str) -> [(HeaderName, String); 1] {
        let is_secure = request.get(ORIGIN).is_some_and(|it| it.as_bytes().starts_with(b"https:"));
        let secure = if is_secure { "; Secure" } else { "" };
        [(
            SET_COOKIE,
            format!("{}={value}; Max-Age={SECONDS_KEPT}; HttpOnly; {scope}{secure}", self.0),
        )]
    }
}
