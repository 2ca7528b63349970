//! The checks that need to know where a document lies among the files of its project.

mod class_attribute;
mod duplicate_object;
mod include;
mod ineffective_setting;

use super::Check;

pub(super) const ALL: &[Check] = &[
    duplicate_object::DUPLICATE,
    class_attribute::CLASS_ATTRIBUTE,
    include::MISSING_INCLUDE,
    ineffective_setting::INEFFECTIVE,
];
