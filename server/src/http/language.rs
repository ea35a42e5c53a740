//! The reader's language: which it is, pages in it, and its file for the web client.

use std::io::Write;
use std::sync::OnceLock;

use axum::extract::{Path, Request};
use axum::http::header::{ACCEPT_LANGUAGE, CONTENT_LANGUAGE, CONTENT_TYPE, VARY};
use axum::http::{HeaderMap, HeaderValue};
use axum::middleware::Next;
use axum::response::Response;
use bytes::Bytes;
use downstack_protocol::Language;
use flate2::Compression;
use flate2::write::GzEncoder;

use super::cookies::Cookie;
use super::{Failure, web};
use crate::backend::WebFile;
use crate::languages::{self, FILES};

/// The web client sets it when its player chooses a language.
const COOKIE: &str = "downstack-language";

pub fn of_browser(request: &HeaderMap) -> &'static str {
    let header = request.get(ACCEPT_LANGUAGE).and_then(|it| it.to_str().ok()).unwrap_or_default();
    let wanted = accept_language::parse_with_quality(header);
    languages::best_of(wanted.into_iter().filter(|it| it.1 > 0.0).map(|it| it.0))
}

fn of_reader(request: &HeaderMap) -> Language {
    let chosen = Cookie::of_page(COOKIE).read(request);
    languages::by_tag(languages::best_of(chosen.into_iter().chain([of_browser(request)])))
}

pub async fn speak_readers(request: Request, next: Next) -> Response {
    let language = of_reader(request.headers());
    let mut response = language.during_future(next.run(request)).await;
    let is_refusal = response.status().is_client_error() || response.status().is_server_error();
    let headers = response.headers_mut();
    let is_page =
        headers.get(CONTENT_TYPE).is_some_and(|it| it.as_bytes().starts_with(b"text/html"));
    if is_page {
        headers.insert(CONTENT_LANGUAGE, HeaderValue::from_static(language.tag()));
    }
    if is_page || is_refusal {
        headers.append(VARY, HeaderValue::from_static("accept-language, cookie"));
    }
    response
}

/// For what programs read.
pub async fn speak_english(request: Request, next: Next) -> Response {
    Language::English.during_future(next.run(request)).await
}

pub async fn file(Path(name): Path<String>, request: HeaderMap) -> Result<Response, Failure> {
    static SERVED: [OnceLock<[WebFile; 2]>; FILES.len()] = [const { OnceLock::new() }; FILES.len()];
    let index = FILES.iter().position(|it| Some(it.0) == name.strip_suffix(".ftl"));
    let index = index.ok_or_else(Failure::nothing_there)?;
    let source = FILES[index].1.as_bytes();
    let [plain, zipped] =
        SERVED[index].get_or_init(|| [Bytes::from(source), gzip(source)].map(WebFile::new));
    Ok(web::send(&name, plain, Some(zipped), &request))
}

fn gzip(bytes: &[u8]) -> Bytes {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes).and_then(|()| encoder.finish()).expect("it writes to memory").into()
}
