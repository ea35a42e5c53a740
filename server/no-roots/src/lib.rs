//! sqlx trusts these authorities besides the one that a database's URL names, with no way to turn
//! that off. So there are none, and the server passes sqlx those that it is to trust.

pub const TLS_SERVER_ROOTS: &[rustls_pki_types::TrustAnchor<'static>] = &[];
