//! Seeded property tests of the signature parser.
