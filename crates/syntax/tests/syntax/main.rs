//! Tests of the syntax crate.

mod beanshell;
mod corners;
mod cron;
mod markup;
mod query;
mod secrets;
mod splice;
mod velocity;
