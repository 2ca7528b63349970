//! Verifies the signed tokens of one issuer: algorithm, signature, issuer, audience and validity period.

use std::sync::Arc;

use anyhow::Result;
use jsonwebtoken::errors::ErrorKind;
use jsonwebtoken::{Algorithm, Validation};
use serde_json::Value;

use super::Denial;
use super::keys::{Keys, Location};

const WRONG_ALGORITHM: Denial = Denial::Invalid("it is not a token signed with RS256");

pub(super) struct Issuer {
    pub(super) name: String,
    pub(super) keys: Arc<Keys>,
    validation: Validation,
}

impl Issuer {
    pub(super) fn new(name: &str, audiences: &[String], location: Location) -> Result<Self> {
        let mut validation = Validation::new(Algorithm::RS256);
        validation.set_issuer(&[name]);
        validation.set_audience(audiences);
        // The library lets an absent claim pass unless it is required.
        validation.set_required_spec_claims(&["exp", "iss", "aud"]);
        validation.validate_nbf = true;
        Ok(Self { name: name.to_owned(), keys: Arc::new(Keys::new(name, location)?), validation })
    }

    /// The token's claims.
    pub(super) async fn verify(&self, token: &str) -> Result<Value, Denial> {
        let header = jsonwebtoken::decode_header(token).ok().filter(|header| header.alg == Algorithm::RS256);
        let id = header.ok_or(WRONG_ALGORITHM)?.kid.ok_or(Denial::Invalid("it names no signing key"))?;
        let key = self.keys.find(&id).await?;
        let verified =
            jsonwebtoken::decode(token, &key, &self.validation).map_err(|error| match error.kind() {
                ErrorKind::ExpiredSignature => "it has expired",
                ErrorKind::ImmatureSignature => "it is not valid yet",
                ErrorKind::InvalidSignature => "its signature is wrong",
                ErrorKind::InvalidIssuer => "it is from another issuer",
                ErrorKind::InvalidAudience => "it is for another audience",
                ErrorKind::MissingRequiredClaim(_) => "it lacks an issuer, an audience or an expiry",
                _ => "it is malformed",
            });
        verified.map(|token| token.claims).map_err(Denial::Invalid)
    }
}

/// The first of these claims that has a value.
pub(super) fn identity<'c>(claims: &'c Value, names: &[&str]) -> Result<&'c str, Denial> {
    let mut values = names.iter().filter_map(|&name| claims[name].as_str());
    values.find(|value| !value.is_empty()).ok_or(Denial::Invalid("it names no caller"))
}
