//! The entities that a document declares for itself, and the limits on expanding them.

use rustc_hash::FxHashMap;

use super::{XmlError, XmlErrorKind};
use crate::Span;
use crate::markup::{Cursor, Kind, Reference, reference};

/// The JDK's default limit.
pub const MAX_ENTITY_EXPANSIONS: usize = 64_000;
/// The JDK's default limit on all expansions together.
pub const MAX_ENTITY_BYTES: usize = 50_000_000;
/// As deep as roxmltree follows entities within entities.
const MAX_ENTITY_DEPTH: usize = 10;

#[derive(Clone, Copy, Debug)]
pub(super) enum Entity {
    /// The span of its value.
    Internal(Span),
    External,
}

#[derive(Debug, Default)]
pub(super) struct Entities<'t>(FxHashMap<&'t str, Entity>);

impl<'t> Entities<'t> {
    /// Records the declaration that continues at `cursor`, after `<!ENTITY`. The first of a name wins.
    pub fn declare(&mut self, mut cursor: Cursor<'t>) {
        cursor.spaces();
        if let Some(name) = cursor.name() {
            cursor.spaces();
            self.0.entry(name).or_insert(cursor.quoted().map_or(Entity::External, Entity::Internal));
        }
    }

    pub fn get(&self, name: &str) -> Option<Entity> {
        self.0.get(name).copied()
    }

    /// Refuses a `body` whose expansion would pass a limit, before any memory is spent on it.
    pub fn check_expansion(&self, text: &str, body: Span) -> Result<(), XmlError> {
        if self.0.is_empty() {
            return Ok(());
        }
        let mut expansion = Expansion { entities: self, text, count: 0, bytes: 0 };
        for (span, name) in references(text, body) {
            expansion.add(name, 1).map_err(|(kind, message)| XmlError::new(kind, span, message))?;
        }
        Ok(())
    }
}

struct Expansion<'e> {
    entities: &'e Entities<'e>,
    text: &'e str,
    count: usize,
    bytes: usize,
}

impl Expansion<'_> {
    fn add(&mut self, name: &str, depth: usize) -> Result<(), (XmlErrorKind, String)> {
        let value = match self.entities.get(name) {
            Some(Entity::Internal(value)) => value,
            Some(Entity::External) => {
                let message = "this entity stands for another file, which is never loaded; \
                               paste that file's content here";
                return Err((XmlErrorKind::ExternalEntity, message.into()));
            }
            None => return Ok(()),
        };
        self.count += 1;
        self.bytes += value.range().len();
        let beyond = |limit: String| Err((XmlErrorKind::EntityLimit, format!("entities {limit}")));
        if depth > MAX_ENTITY_DEPTH {
            beyond(format!("refer to themselves, or nest more than {MAX_ENTITY_DEPTH} deep"))
        } else if self.count > MAX_ENTITY_EXPANSIONS {
            beyond(format!("expand more than {MAX_ENTITY_EXPANSIONS} times"))
        } else if self.bytes > MAX_ENTITY_BYTES {
            beyond(format!("expand to more than {MAX_ENTITY_BYTES} bytes"))
        } else if !is_balanced(self.text, value) {
            Err((
                XmlErrorKind::MismatchedTag,
                "an element starts or ends outside the entity that holds it".into(),
            ))
        } else {
            references(self.text, value).try_for_each(|(_, inner)| self.add(inner, depth + 1))
        }
    }
}

/// roxmltree lets an element start in an entity and end outside it; XML does not.
fn is_balanced(text: &str, value: Span) -> bool {
    let mut cursor = Cursor::new(&text[value.range()], 0);
    let open = std::iter::from_fn(|| cursor.piece()).try_fold(0_usize, |open, piece| match piece.kind {
        _ if !piece.closed => None,
        Kind::StartTag => Some(open + 1),
        Kind::EndTag => open.checked_sub(1),
        _ => Some(open),
    });
    open == Some(0)
}

/// The entity references in the text and the attribute values within `span`.
fn references(text: &str, span: Span) -> impl Iterator<Item = (Span, &str)> {
    let mut cursor = Cursor::new(&text[..span.end as usize], span.start as usize);
    std::iter::from_fn(move || cursor.piece())
        .filter(|piece| matches!(piece.kind, Kind::Text | Kind::StartTag | Kind::EmptyTag))
        .flat_map(move |piece| {
            text[piece.span.range()].match_indices('&').filter_map(move |(offset, _)| {
                let at = piece.span.start as usize + offset;
                match reference(&text[at..])? {
                    (Reference::Entity(name), length) => Some((Span::new(at, at + length), name)),
                    _ => None,
                }
            })
        })
}
