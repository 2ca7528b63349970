//! Search and fetch through the public API, against temporary folders and a mock GitLab on loopback.

mod cache;
mod copies;
mod fetch;
mod live;
mod local;
mod logs;
mod mock;
mod ranking;
mod scope;
mod secrets;
mod support;
