//! A digest or cipher that is broken.

use crate::reviews::{Code, Findings, Review, Ruleset, Severity};

pub(super) const REVIEW: Review =
    Review::new("weak-cryptography", Ruleset::Security, Severity::Medium, check);

fn check(code: &Code<'_>, out: &mut Findings<'_>) {
    for call in code.calls(&["getInstance"]) {
        let (Some(class), Some(&name)) = (call.receiver, call.args.first()) else { continue };
        let is_weak = |algorithm: &str| match algorithm.to_uppercase().split('/').collect::<Vec<_>>()[..] {
            ["MD2" | "MD5" | "SHA" | "SHA1" | "SHA-1"] => code.is_a(class, "java.security.MessageDigest"),
            // AES with no mode means ECB.
            ["DES" | "DESEDE" | "RC2" | "RC4" | "BLOWFISH", ..] | ["AES"] | ["AES", "ECB", ..] => {
                code.is_a(class, "javax.crypto.Cipher")
            }
            _ => false,
        };
        if code.sources(name).into_iter().filter_map(|id| code.string(id)).any(is_weak) {
            out.add(
                call.name.span,
                "this algorithm or mode no longer protects anything",
                "use `context.encrypt`, or AES/GCM/NoPadding for a cipher and SHA-256 for a digest",
            );
        }
    }
}
