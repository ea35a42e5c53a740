//! Connecting to PostgreSQL, and bringing its tables up to this version.

use std::fmt::Display;
use std::time::Duration;

use sqlx::migrate::MigrateError;
use sqlx::postgres::{PgConnectOptions, PgListener, PgPoolOptions};
use sqlx::{ConnectOptions, Connection, Executor, PgConnection, PgPool};
use tokio::sync::watch;
use tokio::time::{sleep, timeout};

use super::directory::{CHANNEL, Directory, Identity, application_name};
use super::error::StoreError;
use super::migrations::{MIGRATIONS, migrator};
use super::postgres_url;
use super::postgres_url::Target;
use super::sql::Pool;
use crate::lobby::NodeId;

/// They follow those that both databases have.
const OWN_MIGRATIONS: &[&str] = &[
    include_str!("../../migrations/postgres/1001_cluster.sql"),
    include_str!("../../migrations/postgres/1002_sequences.sql"),
    include_str!("../../migrations/postgres/1003_tournament_codes.sql"),
];
const FIRST_OWN_VERSION: i64 = 1001;
const NO_PRIVILEGE: &str = "42501";
const FIRST_TIMEOUT: Duration = Duration::from_secs(10);
const TIMEOUT: Duration = Duration::from_secs(3);
const TRUSTED_FOR: Duration = Duration::from_millis(100);
/// Statements and not start-up parameters, which PgBouncer refuses. The second ends the transaction
/// of a server that has frozen, and so frees its locks. With the third, a transaction sees what was
/// committed while it waited for a lock.
const SESSION_SETTINGS: &str = "SET statement_timeout = '4s';
    SET idle_in_transaction_session_timeout = '3s';
    SET default_transaction_isolation = 'read committed'";

pub struct DatabaseUrl {
    is_remote: bool,
    options: PgConnectOptions,
    /// For messages, so it has no password.
    place: String,
}

impl DatabaseUrl {
    pub fn parse(url: &str) -> Result<DatabaseUrl, StoreError> {
        let Target { options, is_remote } = postgres_url::parse(url)
            .map_err(|cause| StoreError::Postgres("that was given".into(), cause))?;
        let name = options.get_database().unwrap_or(options.get_username());
        let place = format!("{name} at {}:{}", options.get_host(), options.get_port());
        // PgBouncer refuses that parameter too, and it matters only for numbers sent as text.
        let options = options.extra_float_digits(None).disable_statement_logging();
        Ok(DatabaseUrl { is_remote, options, place })
    }

    pub fn failed(&self, cause: impl Display) -> StoreError {
        StoreError::Postgres(self.place.clone(), cause.to_string())
    }

    async fn connect(&self) -> Result<PgConnection, StoreError> {
        let connected = timeout(FIRST_TIMEOUT, self.options.connect()).await;
        connected
            .map_err(|_| self.failed("it does not answer"))?
            .map_err(|it| self.failed(explain(&it)))
    }

    /// Its statements have no time limit. Servers that start together take turns, under sqlx's lock.
    pub async fn connect_and_migrate(&self) -> Result<PgConnection, StoreError> {
        let mut connection = self.connect().await?;
        let encoding = sqlx::query_scalar("SHOW server_encoding").fetch_one(&mut connection);
        let encoding: String = encoding.await.map_err(|error| self.failed(error))?;
        if !["UTF8", "SQL_ASCII"].contains(&&*encoding) {
            return Err(self.failed(format!("its encoding is {encoding}, and names need UTF8")));
        }
        // Or each start would log that the table of migrations exists already.
        let quiet = pool_with(1, "SET client_min_messages = warning");
        let pool = quiet.connect_lazy_with(self.options.clone());
        let scripts = (1..).zip(MIGRATIONS).chain((FIRST_OWN_VERSION..).zip(OWN_MIGRATIONS));
        let migrator = migrator(scripts);
        let migrated = migrator.run(&pool).await;
        pool.close().await;
        match migrated {
            Ok(()) => Ok(connection),
            Err(MigrateError::VersionMissing(_)) => {
                Err(self.failed("it is from a newer Downstack. Update this server"))
            }
            Err(MigrateError::Execute(error) | MigrateError::ExecuteMigration(error, _)) => {
                Err(self.failed(explain(&error)))
            }
            Err(error) => Err(self.failed(error)),
        }
    }

    fn pool(&self, connections: u32, name: &str) -> PgPool {
        let options = self.options.clone().application_name(name);
        let pool = pool_with(connections, SESSION_SETTINGS).acquire_timeout(TIMEOUT);
        // A connection is also tested as it is given back, so a busy one needs no second round trip.
        let pool = pool.test_before_acquire(false).before_acquire(|connection, about| {
            Box::pin(async move {
                if about.idle_for > TRUSTED_FOR {
                    connection.ping().await?;
                }
                Ok(true)
            })
        });
        pool.connect_lazy_with(options)
    }
}

/// `settings` is run on each new connection.
fn pool_with(connections: u32, settings: &'static str) -> PgPoolOptions {
    PgPoolOptions::new().max_connections(connections).after_connect(move |connection, _| {
        Box::pin(async move { connection.execute(settings).await.map(drop) })
    })
}

/// For faults of TLS, by the names that rustls and sqlx give them.
const REMEDIES: [(&str, &str); 4] = [
    (
        "does not support TLS",
        "Turn on ssl in PostgreSQL, or add sslmode=disable to the URL if nobody else can listen on that network",
    ),
    (
        "UnsupportedCertVersion",
        "Its certificate is X.509 version 1. Make a new one with a subjectAltName, which gives version 3",
    ),
    (
        "CaUsedAsEndEntity",
        "Its certificate is marked as an authority's. Make a new one with basicConstraints=CA:FALSE",
    ),
    ("UnknownIssuer", "Give the certificate of the authority that signed it as sslrootcert=FILE"),
];

/// sqlx adds a line number of PostgreSQL's source, which reads like one of the host's own file.
pub fn explain(error: &sqlx::Error) -> String {
    match error {
        sqlx::Error::Database(it) if it.code().is_some_and(|code| code == NO_PRIVILEGE) => {
            format!("{}. Make this user the database's owner", it.message())
        }
        sqlx::Error::Database(it) => it.message().into(),
        sqlx::Error::Configuration(cause) => {
            cause.downcast_ref().map_or_else(|| cause.to_string(), explain)
        }
        _ => match REMEDIES.iter().find(|(fault, _)| error.to_string().contains(fault)) {
            Some((_, remedy)) => format!("{error}. {remedy}"),
            None => error.to_string(),
        },
    }
}

/// Fails for a URL that no server would take.
pub fn is_remote_database(url: &str) -> Result<bool, StoreError> {
    DatabaseUrl::parse(url).map(|address| address.is_remote)
}

/// With the pool for writing. The directory has those for look-ups and for letting players in.
pub async fn open(url: &str) -> Result<(Pool, Directory), StoreError> {
    let address = DatabaseUrl::parse(url)?;
    let mut connection = address.connect_and_migrate().await?;
    let identity = identity(&mut connection).await.map_err(|error| address.failed(error))?;
    _ = connection.close().await;

    let node = NodeId(rand::random_range(1..i64::MAX));
    let pool = |connections| address.pool(connections, &application_name(node));
    let (tells_news, news) = watch::channel(());
    tokio::spawn(listen(pool(1), tells_news));
    let [writer, reader, pool, lease] = [2, 2, 3, 1].map(pool).map(Pool::Postgres);
    Ok((writer, Directory { node, identity, pool, reader, lease, news, place: address.place }))
}

/// With where it is, in words.
pub async fn open_as_it_is(url: &str) -> Result<(Pool, String), StoreError> {
    let address = DatabaseUrl::parse(url)?;
    let mut connection = address.connect().await?;
    if sqlx::raw_sql("SELECT 1 FROM cluster").execute(&mut connection).await.is_err() {
        return Err(address.failed("it has no tables of Downstack's. Start a server on it first"));
    }
    Ok((Pool::Postgres(address.pool(1, "downstack operator")), address.place))
}

/// The first server makes it.
async fn identity(
    connection: &mut PgConnection,
) -> Result<Identity, Box<dyn std::error::Error + Send + Sync>> {
    let new = new_identity()?;
    let update = sqlx::query_as(
        "UPDATE cluster SET certificate = COALESCE(certificate, $1), private_key = COALESCE(private_key, $2)
         RETURNING certificate, private_key",
    );
    let update = update.bind(new.certificate).bind(new.private_key);
    let (certificate, private_key) = update.fetch_one(connection).await?;
    Ok(Identity { certificate, private_key })
}

fn new_identity() -> Result<Identity, rcgen::Error> {
    // With rcgen's default of P-384, handshakes are most of what a crowd's return costs.
    let key = rcgen::KeyPair::generate_for(&rcgen::PKCS_ECDSA_P256_SHA256)?;
    let certificate = rcgen::CertificateParams::new([Identity::NAME.into()])?.self_signed(&key)?;
    Ok(Identity { certificate: certificate.der().to_vec(), private_key: key.serialize_der() })
}

/// Until nobody wants the news.
async fn listen(pool: PgPool, news: watch::Sender<()>) {
    let pass_on = async || -> sqlx::Result<()> {
        let mut listener = PgListener::connect_with(&pool).await?;
        listener.listen(CHANNEL).await?;
        loop {
            listener.recv().await?;
            news.send_replace(());
        }
    };
    while !news.is_closed() {
        tokio::select! {
            _ = pass_on() => sleep(TIMEOUT).await,
            () = news.closed() => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nodes_sign_on_the_curve_that_is_quick() {
        let key = rcgen::KeyPair::try_from(new_identity().unwrap().private_key).unwrap();
        assert_eq!(key.algorithm(), &rcgen::PKCS_ECDSA_P256_SHA256);
    }
}
