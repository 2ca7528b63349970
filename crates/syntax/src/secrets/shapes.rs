//! Secrets that need no name: logins in URLs and commands, HTTP credentials, ciphertext and keys.

use std::ops::Range;

use super::names::Naming;
use super::scanner::{Scanner, is_word};

/// A run of letters and digits this long may be a key.
const KEY_LENGTH: usize = 24;
/// A longer string that is turned into characters is an alphabet.
const MAX_PASSWORD_BYTES: usize = 24;

fn is_encoded(c: char) -> bool {
    c.is_ascii_alphanumeric() || "+/=".contains(c)
}

impl Scanner<'_> {
    pub(super) fn shape(&mut self, mark: &str, place: Range<usize>) {
        let end = self.skip(place.end, |c| is_encoded(c) || "-_.~".contains(c));
        let rest = &self.text[place.end..end];
        match mark {
            "Bearer " | "Basic " => {
                let is_mixed = rest.chars().filter(char::is_ascii_uppercase).count() > 3
                    && rest.contains(char::is_lowercase);
                if rest.len() >= 8 && (is_mixed || rest.contains(|c: char| c.is_ascii_digit() || c == '=')) {
                    self.found.push(place.end..end);
                }
            }
            // A line of a token file, whatever the token is called.
            "%%=" => {
                let name = self.line_before(place.start).trim_start().strip_prefix("%%");
                if name.is_some_and(|it| it.chars().all(|c| is_word(c) || ".-".contains(c))) {
                    self.value(place.start..place.end - 1, place.end, true, Naming::Holds);
                }
            }
            " -u " | " --user " => self.command_login(place.end),
            "IDENTIFIED BY " | "identified by " => {
                let is_sql = mark.starts_with('I') || self.literal(place.end).is_some();
                self.argument(place.end, if is_sql { Naming::Holds } else { Naming::Mentions });
            }
            ".toCharArray(" => {
                let line = self.line_before(place.start);
                if line
                    .rsplit('"')
                    .nth(1)
                    .is_some_and(|it| it.len() <= MAX_PASSWORD_BYTES && !it.starts_with("0123456789"))
                {
                    self.literal_before(place.start, Naming::Holds);
                }
            }
            // IdentityIQ's ciphertext, which the default key opens, and the tokens of known services.
            _ if rest.len() >= 16 => self.found.push(place.end..end),
            _ => {}
        }
    }

    /// `-u user:password`, and `-u user -p password`.
    fn command_login(&mut self, at: usize) {
        let user = self.literal(at).map_or_else(|| self.word(at), |it| it.value);
        if let Some(colon) = self.text[user.clone()].find(':') {
            self.hide(user.start + colon + 1..user.end, Naming::Holds);
        } else if let Some(flag) = self.line_after(at).find(" -p") {
            let start = self.skip_blanks(at + flag + " -p".len());
            if !self.after(start).starts_with(['-', '<']) {
                self.argument(start, Naming::Holds);
            }
        }
    }

    /// `scheme://user:password@host`, and Oracle's `user/password@host`.
    pub(super) fn logins(&mut self) {
        for at in memchr::memchr_iter(b'@', self.text.as_bytes()) {
            let before = self.before(at);
            let word = before.rsplit(|c: char| c.is_whitespace() || "\"'<>`".contains(c)).next();
            let word = word.unwrap_or_default();
            let password = match word.rsplit_once("://") {
                Some((_, login)) => login.split_once(':').filter(|(user, password)| {
                    let is_port =
                        password.split_once(['/', ';']).is_some_and(|(it, _)| it.parse::<u16>().is_ok());
                    !user.contains('/') && !is_port
                }),
                None => word.split_once('/').filter(|(lead, password)| {
                    let host = self.after(at + 1);
                    let is_version = ["v", "main", "master", "latest", "stable"].iter().any(|it| {
                        host.strip_prefix(it).is_some_and(|rest| !rest.starts_with(char::is_alphabetic))
                    });
                    let is_path = password.contains(['/', '[']) || lead.contains(['@', '.']) || is_version;
                    lead.ends_with(is_word) && (lead.contains("jdbc:") || !is_path)
                }),
            };
            if let Some((_, password)) = password {
                self.hide(at - password.len()..at, Naming::Holds);
            }
        }
    }

    /// Random text in Base64. Object ids and digests are hexadecimal, and are left.
    pub(super) fn keys(&mut self) {
        let bytes = self.text.as_bytes();
        let is_part = |byte: &&u8| byte.is_ascii_alphanumeric() || matches!(byte, b'+' | b'/');
        let mut start = 0;
        while let Some(window) = bytes.get(start..start + KEY_LENGTH) {
            // Reading backwards skips most of a text.
            let tail = window.iter().rev().take_while(is_part).count();
            if tail < KEY_LENGTH {
                start += KEY_LENGTH - tail;
                continue;
            }
            let end = start + bytes[start..].iter().take_while(is_part).count();
            if is_random(&bytes[start..end]) {
                self.found.push(start..end);
            }
            start = end;
        }
    }
}

/// Names and paths have few capitals and digits, and long runs of small letters.
fn is_random(run: &[u8]) -> bool {
    let count = |is_counted: fn(&u8) -> bool| run.iter().filter(|byte| is_counted(byte)).count();
    let kind = |byte: u8| (byte.is_ascii_lowercase(), byte.is_ascii_uppercase());
    let changes = || run.windows(2).filter(|pair| kind(pair[0]) != kind(pair[1])).count();
    count(u8::is_ascii_digit) >= 2
        && count(u8::is_ascii_uppercase) * 5 >= run.len()
        && count(u8::is_ascii_lowercase) * 5 >= run.len()
        && changes() * 20 >= run.len() * 9
}
