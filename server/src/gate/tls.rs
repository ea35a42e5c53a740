//! TLS from certificate files.

use std::path::{Path, PathBuf};
use std::sync::{Arc, PoisonError, RwLock};

use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer};
use tokio_rustls::TlsAcceptor;

const KEY_KINDS: &str =
    "The key must be the certificate's own, and RSA of 2048 to 4096 bits, P-256, P-384 or Ed25519";

#[allow(deprecated, reason = "ring has no post-quantum key exchange, but builds in seconds")]
pub fn crypto_provider() -> rustls::crypto::CryptoProvider {
    rustls::crypto::ring::default_provider()
}

/// Its errors are lines for a person.
pub struct Tls {
    cert: PathBuf,
    key: PathBuf,
    acceptor: RwLock<TlsAcceptor>,
}

impl Tls {
    pub fn load(cert: &Path, key: &Path) -> Result<Tls, String> {
        Ok(Tls { acceptor: acceptor(cert, key)?.into(), cert: cert.into(), key: key.into() })
    }

    /// If it fails, the certificate in use stays.
    pub fn reload(&self) -> Result<(), String> {
        let new = acceptor(&self.cert, &self.key)?;
        *self.acceptor.write().unwrap_or_else(PoisonError::into_inner) = new;
        Ok(())
    }

    pub fn acceptor(&self) -> TlsAcceptor {
        self.acceptor.read().unwrap_or_else(PoisonError::into_inner).clone()
    }
}

fn acceptor(cert: &Path, key: &Path) -> Result<TlsAcceptor, String> {
    let chain =
        CertificateDer::pem_file_iter(cert).and_then(Iterator::collect::<Result<Vec<_>, _>>);
    let chain = chain
        .map_err(|error| format!("cannot read the certificate {}: {error}", cert.display()))?;
    let secret = PrivateKeyDer::from_pem_file(key)
        .map_err(|error| format!("cannot read the key {}: {error}", key.display()))?;
    let builder = rustls::ServerConfig::builder_with_provider(crypto_provider().into());
    let config = builder
        .with_safe_default_protocol_versions()
        .and_then(|it| it.with_no_client_auth().with_single_cert(chain, secret));
    let config = config.map_err(|error| {
        format!("cannot use {} with {}: {error}. {KEY_KINDS}", cert.display(), key.display())
    })?;
    Ok(Arc::new(config).into())
}
