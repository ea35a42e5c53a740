//! Reading a `postgres://` URL. Each option means what it does to psql, or is refused by name.
//! sqlx alone would skip one that it does not know, and log its value.

use std::fs::File;

use sqlx::ConnectOptions;
use sqlx::postgres::{PgConnectOptions, PgSslMode};
use url::Url;

use super::postgres::explain;
use crate::limits::is_loopback;

const HOW_TO_WRITE: &str = "Write it as postgres://USER:PASSWORD@HOST/NAME, with any / # ? or % in the password as %2F %23 %3F or %25";
/// Those that guard the connection. The URL wins over them.
const VARIABLES: [(&str, &str); 4] = [
    ("sslmode", "PGSSLMODE"),
    ("sslrootcert", "PGSSLROOTCERT"),
    ("sslcrl", "PGSSLCRL"),
    ("channel_binding", "PGCHANNELBINDING"),
];

pub struct Target {
    pub options: PgConnectOptions,
    /// It is not on this machine.
    pub is_remote: bool,
}

/// The error is a line for a person, and never holds a secret.
pub fn parse(text: &str) -> Result<Target, String> {
    let mut url = parse_url(text.trim())?;
    let from_environment = VARIABLES
        .iter()
        .filter_map(|&(name, variable)| Some((name.into(), std::env::var(variable).ok()?)))
        .filter(|(_, value)| !value.is_empty());
    let given: Vec<(String, String)> =
        from_environment.chain(url.query_pairs().into_owned()).collect();
    url.set_query(None);
    let (mut root, mut files) = (None, Vec::new());
    let mut host_address = std::env::var("PGHOSTADDR").ok();
    for (name, value) in given {
        let is_passed_on = is_for_driver(&name, &value)?;
        if is_passed_on {
            url.query_pairs_mut().append_pair(&name, &value);
        }
        if name.starts_with("ssl") && !name.ends_with("mode") && is_passed_on {
            files.push((name.clone(), value.clone()));
        }
        match name.as_str() {
            "sslrootcert" | "ssl-root-cert" | "ssl-ca" => root = Some(value),
            "hostaddr" => host_address = Some(value),
            _ => {}
        }
    }
    let options = PgConnectOptions::from_url(&url).map_err(|error| explain(&error))?;
    if options.get_socket().is_some() || options.get_host().starts_with('/') {
        return Ok(Target { options: options.ssl_mode(PgSslMode::Disable), is_remote: false });
    }
    // sqlx would say that something is missing, but not what.
    for (name, path) in
        files.iter().filter(|(_, path)| path != "system" && !path.contains("-----BEGIN"))
    {
        File::open(path).map_err(|error| format!("cannot read the {name} {path}: {error}"))?;
    }
    let is_remote = !is_loopback(host_address.as_deref().unwrap_or(options.get_host()));
    Ok(Target { options: with_tls(options, root.as_deref(), is_remote)?, is_remote })
}

fn parse_url(text: &str) -> Result<Url, String> {
    let Some(rest) = text.strip_prefix("postgres://").or(text.strip_prefix("postgresql://")) else {
        return Err(format!("it is not a PostgreSQL URL. {HOW_TO_WRITE}"));
    };
    let authority = rest.split(['/', '?']).next().unwrap_or_default();
    if authority.rsplit_once('@').is_some_and(|(_, hosts)| hosts.contains(','))
        || (!rest.contains('@') && authority.contains(','))
    {
        return Err(several_hosts());
    }
    text.parse().map_err(|error| format!("{error}. {HOW_TO_WRITE}"))
}

fn several_hosts() -> String {
    "a list of hosts is not supported, with or without target_session_attrs. Give one name or proxy that always leads to the primary".into()
}

/// Returns false for an option that asks for nothing but what a node does anyway.
fn is_for_driver(name: &str, value: &str) -> Result<bool, String> {
    let instead = match (name, value) {
        ("host" | "hostaddr" | "port", _) if value.contains(',') => return Err(several_hosts()),
        ("host" | "hostaddr" | "port" | "dbname" | "user" | "password", _)
        | ("sslmode" | "ssl-mode" | "sslrootcert" | "ssl-root-cert" | "ssl-ca", _)
        | ("sslcert" | "ssl-cert" | "sslkey" | "ssl-key", _)
        | ("application_name" | "options" | "statement-cache-capacity", _) => return Ok(true),
        _ if name.starts_with("options[") && name.ends_with(']') => return Ok(true),
        ("connect_timeout" | "tcp_user_timeout" | "fallback_application_name", _)
        | ("keepalives" | "keepalives_idle" | "keepalives_interval" | "keepalives_count", _)
        | ("client_encoding" | "sslcompression", _)
        | ("channel_binding" | "gssencmode", "disable" | "prefer")
        | ("target_session_attrs", "any" | "read-write" | "primary")
        | ("ssl_min_protocol_version", "TLSv1" | "TLSv1.1" | "TLSv1.2")
        | ("sslnegotiation", "postgres")
        | ("sslsni", "1") => return Ok(false),
        ("channel_binding", _) => "Use sslmode=verify-full, which guards against the same attack",
        ("sslpassword", _) => "Give an sslkey that is not encrypted",
        ("sslcrl" | "sslcrldir", _) => "Take a revoked certificate's authority out of sslrootcert",
        // It may be the end of a password that has a ? in it.
        _ if !name.bytes().all(|byte| byte.is_ascii_alphabetic() || b"_-".contains(&byte)) => {
            return Err(format!("it has an option that cannot be read. {HOW_TO_WRITE}"));
        }
        _ => {
            "Check its spelling, or take it out. Those for TLS are sslmode, sslrootcert, sslcert and sslkey"
        }
    };
    Err(format!("the option {name} is not supported as it is given. {instead}"))
}

fn with_tls(
    options: PgConnectOptions,
    root: Option<&str>,
    is_remote: bool,
) -> Result<PgConnectOptions, String> {
    use PgSslMode::{Allow, Disable, Prefer, Require, VerifyCa, VerifyFull};
    let mode = match options.get_ssl_mode() {
        // Passwords and the nodes' private key must not cross a network in the clear.
        Allow | Prefer if is_remote || root.is_some() => Require,
        mode => mode,
    };
    Ok(match (mode, root) {
        (Disable, _) | (Allow | Prefer | Require, None) => options.ssl_mode(mode),
        (VerifyCa, None | Some("system")) => {
            return Err("sslmode=verify-ca needs sslrootcert=FILE, since anyone can get a certificate from a public authority. Give that, or use sslmode=verify-full".into());
        }
        (_, None | Some("system")) => {
            options.ssl_mode(VerifyFull).ssl_root_cert_from_pem(system_roots())
        }
        (VerifyFull, Some(_)) => options,
        (_, Some(_)) => options.ssl_mode(VerifyCa),
    })
}

/// In PEM. sqlx would fail at the first that cannot be used.
fn system_roots() -> Vec<u8> {
    let found = rustls_native_certs::load_native_certs().certs.into_iter();
    let usable = found.filter(|it| rustls::RootCertStore::empty().add(it.clone()).is_ok());
    let blocks: Vec<_> = usable.map(|it| pem::Pem::new("CERTIFICATE", it.to_vec())).collect();
    pem::encode_many(&blocks).into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_remote_database_gets_tls_unless_the_url_says_not_and_a_named_authority_is_checked() {
        for (url, mode) in [
            ("db.example.org/games", "Require"),
            ("db.example.org/games?sslmode=prefer", "Require"),
            ("db.example.org/games?sslmode=allow&connect_timeout=5", "Require"),
            ("localhost/games?hostaddr=192.0.2.1", "Require"),
            ("localhost/games?host=db.example.org", "Require"),
            ("db.example.org/games?sslmode=disable", "Disable"),
            ("db.example.org/games?sslmode=require&sslrootcert=Cargo.toml", "VerifyCa"),
            ("db.example.org/games?sslrootcert=system", "VerifyFull"),
            ("localhost/games", "Prefer"),
            ("[::1]/games?channel_binding=prefer", "Prefer"),
            ("/games?host=/run/postgresql&sslmode=require", "Disable"),
        ] {
            let target = parse(&format!("postgres://{url}")).unwrap();
            assert_eq!(format!("{:?}", target.options.get_ssl_mode()), mode, "{url}");
        }
    }

    #[test]
    fn what_would_be_ignored_is_refused_by_name_and_without_its_value() {
        for (url, named) in [
            ("db/games?ssl_mode=verify-full", "ssl_mode"),
            ("db/games?verify-full", "verify-full"),
            ("db/games?sslmode:verify-full", "cannot be read"),
            ("db/games?channel_binding=require", "channel_binding"),
            ("db/games?sslpassword=sesame", "sslpassword"),
            ("db/games?sslcrl=sesame", "sslcrl"),
            ("db/games?ssl_min_protocol_version=TLSv1.3", "ssl_min_protocol_version"),
            ("db/games?sslrootcert=missing.pem", "cannot read the sslrootcert missing.pem"),
            ("db/games?sslmode=verify-ca", "needs sslrootcert"),
            ("u:sesame@a:5432,b:5432/games?target_session_attrs=read-write", "list of hosts"),
            ("a,b/games", "list of hosts"),
            ("/games?host=a,b", "list of hosts"),
            ("u:123?sesame@db/games=1", "%3F"),
        ] {
            let Err(said) = parse(&format!("postgres://{url}")) else { panic!("{url} is taken") };
            assert!(said.contains(named) && !said.contains("sesame"), "{said}");
        }
    }
}
