//! A set of names that many mistakes are held against, each at a cost that does not grow with the set.

use std::sync::OnceLock;

use smol_str::SmolStr;

use super::{gist, singular};

/// How many names on each side of a mistake are compared with it, in each order.
const NEIGHBOURS: usize = 32;
/// A typo leaves the start or the end of a name as it was, and a rewording leaves its words.
const ORDERS: [fn(&str) -> String; 3] = [str::to_lowercase, backwards, sorted_words];

#[derive(Debug, Default)]
pub struct Lexicon {
    /// Sorted, and each once.
    names: Vec<SmolStr>,
    /// For each order, the names' keys with their positions, sorted.
    orders: OnceLock<[Vec<(String, usize)>; 3]>,
}

impl Lexicon {
    pub fn contains(&self, name: &str) -> bool {
        self.names.binary_search_by(|it| it.as_str().cmp(name)).is_ok()
    }

    pub fn is_empty(&self) -> bool {
        self.names.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = &str> {
        self.names.iter().map(SmolStr::as_str)
    }

    /// The names that are worth comparing with this one.
    pub fn around(&self, name: &str) -> Vec<&str> {
        if self.names.len() <= 2 * NEIGHBOURS * ORDERS.len() {
            return self.iter().collect();
        }
        let orders = self.orders.get_or_init(|| {
            ORDERS.map(|key| {
                let mut keyed: Vec<_> = self.iter().map(key).zip(0..).collect();
                keyed.sort_unstable();
                keyed
            })
        });
        let neighbours = orders.iter().zip(ORDERS.map(|key| key(name))).flat_map(|(order, wanted)| {
            let at = order.partition_point(|(key, _)| *key < wanted);
            &order[at.saturating_sub(NEIGHBOURS)..order.len().min(at + NEIGHBOURS)]
        });
        neighbours.map(|&(_, position)| self.names[position].as_str()).collect()
    }
}

impl<S: Into<SmolStr>> FromIterator<S> for Lexicon {
    fn from_iter<I: IntoIterator<Item = S>>(names: I) -> Self {
        let mut names: Vec<SmolStr> = names.into_iter().map(Into::into).collect();
        names.sort_unstable();
        names.dedup();
        Self { names, orders: OnceLock::new() }
    }
}

impl PartialEq for Lexicon {
    fn eq(&self, other: &Self) -> bool {
        self.names == other.names
    }
}

impl Eq for Lexicon {}

fn backwards(name: &str) -> String {
    name.to_lowercase().chars().rev().collect()
}

fn sorted_words(name: &str) -> String {
    let mut words: Vec<_> = gist(name).map(|word| singular(word).to_lowercase()).collect();
    words.sort_unstable();
    words.join(" ")
}
