//! A digest or cipher that is broken.

use crate::checks::{Check, Findings, Hook};
use crate::context::ScriptContext;
use crate::finding::{Ruleset, Severity};

pub(super) const CHECK: Check =
    Check::review("weak-cryptography", Ruleset::Security, Severity::Medium).on(&[Hook::Script(check)]);

fn check(cx: &ScriptContext<'_>, out: &mut Findings<'_>) {
    for call in cx.calls(&["getInstance"]) {
        let (Some(class), Some(&name)) = (call.receiver, call.args.first()) else { continue };
        let is_weak = |algorithm: &str| match algorithm.to_uppercase().split('/').collect::<Vec<_>>()[..] {
            ["MD2" | "MD5" | "SHA" | "SHA1" | "SHA-1"] => cx.is_a(class, "java.security.MessageDigest"),
            // AES with no mode means ECB.
            ["DES" | "DESEDE" | "RC2" | "RC4" | "BLOWFISH", ..] | ["AES"] | ["AES", "ECB", ..] => {
                cx.is_a(class, "javax.crypto.Cipher")
            }
            _ => false,
        };
        if cx.constants(name).any(|algorithm| is_weak(&algorithm.mapped.text)) {
            out.add(
                call.name.span,
                "this algorithm or mode no longer protects anything",
                "use `context.encrypt`, or AES/GCM/NoPadding for a cipher and SHA-256 for a digest",
            );
        }
    }
}
