//! Code that slows the server or uses up its memory, cursors or connections.

mod blocking_sleep;
mod commit_in_loop;
mod count_by_loading;
mod eager_log_xml;
mod load_in_loop;
mod missing_decache;
mod search_in_loop;
mod search_to_list;
mod unbounded_get_objects;
mod unclosed_file;
mod unclosed_jdbc_resource;
mod unflushed_iterator;
mod unreleased_context;
mod xml_column_scan;

pub(super) const ALL: &[super::Review] = &[
    blocking_sleep::REVIEW,
    commit_in_loop::REVIEW,
    count_by_loading::REVIEW,
    eager_log_xml::REVIEW,
    load_in_loop::REVIEW,
    missing_decache::REVIEW,
    search_in_loop::REVIEW,
    search_to_list::REVIEW,
    unbounded_get_objects::REVIEW,
    unclosed_file::REVIEW,
    unclosed_jdbc_resource::REVIEW,
    unflushed_iterator::REVIEW,
    unreleased_context::REVIEW,
    xml_column_scan::REVIEW,
];
