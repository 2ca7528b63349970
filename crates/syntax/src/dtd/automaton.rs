//! A content model as a position (Glushkov) automaton.
//!
//! A plain choice such as `(a|b|c)` is one position, so IdentityIQ's choices of 800 names stay tiny.

use std::collections::VecDeque;

use rustc_hash::FxHashSet;
use smallvec::SmallVec;
use smol_str::SmolStr;

use super::{ContentModel, Particle, Repeat, Term};

/// A place in the model. The children read so far lead to a set of them.
pub(super) type State = usize;
pub(super) type States = SmallVec<[State; 2]>;
pub(super) const START: State = 0;

#[derive(Debug)]
pub(super) struct Automaton {
    positions: Vec<Position>,
}

#[derive(Debug, Default)]
struct Position {
    /// The children that lead here.
    names: FxHashSet<SmolStr>,
    next: Vec<State>,
    is_final: bool,
}

/// Where a part of the model can be entered and left, and whether it can be passed over.
struct Ends {
    first: Vec<State>,
    last: Vec<State>,
    optional: bool,
}

impl Automaton {
    pub fn new(model: &ContentModel) -> Self {
        let mut automaton = Self { positions: vec![Position::default()] };
        let mut whole = Ends { first: Vec::new(), last: vec![START], optional: false };
        match model {
            ContentModel::Empty | ContentModel::Any => {}
            ContentModel::Text(names) => {
                let any = automaton.position(names.iter().cloned().collect());
                let any = automaton.repeat(any, Repeat::ZeroOrMore);
                automaton.append(&mut whole, any);
            }
            ContentModel::Elements(particle) => {
                let content = automaton.add(particle);
                automaton.append(&mut whole, content);
            }
        }
        whole.last.iter().for_each(|&state| automaton.positions[state].is_final = true);
        automaton
    }

    pub fn mentions(&self, name: &str) -> bool {
        self.positions.iter().any(|position| position.names.contains(name))
    }

    pub fn takes(&self, state: State, name: &str) -> bool {
        self.positions[state].names.contains(name)
    }

    pub fn is_final(&self, state: State) -> bool {
        self.positions[state].is_final
    }

    pub fn next(&self, states: &[State]) -> impl Iterator<Item = State> {
        states.iter().flat_map(|&state| self.positions[state].next.iter().copied())
    }

    /// The states after a child called `name`; none if it may not come next.
    pub fn step(&self, states: &[State], name: &str) -> States {
        let mut after: States = self.next(states).filter(|&state| self.takes(state, name)).collect();
        after.sort_unstable();
        after.dedup();
        after
    }

    /// The fewest positions to pass, after `from`, up to and including one that is a `goal`.
    pub fn shortest_path(&self, from: &[State], goal: impl Fn(State) -> bool) -> Option<Vec<State>> {
        let mut seen = FxHashSet::default();
        let mut paths: VecDeque<_> = self.next(from).map(|state| vec![state]).collect();
        while let Some(path) = paths.pop_front() {
            let last = *path.last()?;
            if goal(last) {
                return Some(path);
            }
            if seen.insert(last) {
                paths.extend(self.next(&[last]).map(|state| [&path[..], &[state]].concat()));
            }
        }
        None
    }

    fn add(&mut self, particle: &Particle) -> Ends {
        let ends = match &particle.term {
            Term::Name(name) => self.position([name.clone()].into_iter().collect()),
            Term::Sequence(parts) => {
                let mut ends = Ends { first: Vec::new(), last: Vec::new(), optional: true };
                for part in parts {
                    let part = self.add(part);
                    self.append(&mut ends, part);
                }
                ends
            }
            Term::Choice(parts) => {
                let mut plain = FxHashSet::with_capacity_and_hasher(parts.len(), Default::default());
                let mut branches = Vec::new();
                for part in parts {
                    match part {
                        Particle { term: Term::Name(name), repeat: Repeat::Once } => {
                            plain.insert(name.clone());
                        }
                        _ => branches.push(self.add(part)),
                    }
                }
                if !plain.is_empty() {
                    branches.push(self.position(plain));
                }
                Ends {
                    first: branches.iter().flat_map(|branch| &branch.first).copied().collect(),
                    last: branches.iter().flat_map(|branch| &branch.last).copied().collect(),
                    optional: branches.iter().any(|branch| branch.optional),
                }
            }
        };
        self.repeat(ends, particle.repeat)
    }

    fn position(&mut self, names: FxHashSet<SmolStr>) -> Ends {
        let state = self.positions.len();
        self.positions.push(Position { names, ..Position::default() });
        Ends { first: vec![state], last: vec![state], optional: false }
    }

    fn repeat(&mut self, ends: Ends, repeat: Repeat) -> Ends {
        if repeat.is_many() {
            self.link(&ends.last, &ends.first);
        }
        Ends { optional: ends.optional || repeat.is_optional(), ..ends }
    }

    fn append(&mut self, sequence: &mut Ends, part: Ends) {
        self.link(&sequence.last, &part.first);
        if sequence.optional {
            sequence.first.extend(part.first);
        }
        if !part.optional {
            sequence.last.clear();
        }
        sequence.last.extend(part.last);
        sequence.optional &= part.optional;
    }

    fn link(&mut self, from: &[State], to: &[State]) {
        from.iter().for_each(|&state| self.positions[state].next.extend(to));
    }
}
