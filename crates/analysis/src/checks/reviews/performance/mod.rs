//! Code that slows the server or uses up its memory, cursors or connections.

mod blocking_sleep;
mod commit_in_loop;
mod count_by_loading;
mod eager_log_xml;
mod load_in_loop;
mod missing_decache;
mod scan_for_each_object;
mod search_in_loop;
mod search_to_list;
mod unbounded_get_objects;
mod unclosed_file;
mod unclosed_jdbc_resource;
mod unflushed_iterator;
mod unreleased_context;
mod xml_column_scan;

use crate::checks::Check;

pub(super) const ALL: &[Check] = &[
    blocking_sleep::CHECK,
    commit_in_loop::CHECK,
    count_by_loading::CHECK,
    eager_log_xml::CHECK,
    load_in_loop::CHECK,
    missing_decache::CHECK,
    scan_for_each_object::CHECK,
    search_in_loop::CHECK,
    search_to_list::CHECK,
    unbounded_get_objects::CHECK,
    unclosed_file::CHECK,
    unclosed_jdbc_resource::CHECK,
    unflushed_iterator::CHECK,
    unreleased_context::CHECK,
    xml_column_scan::CHECK,
];
