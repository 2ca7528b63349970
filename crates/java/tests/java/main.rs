mod archives;
mod bytecode;
mod classpath;
mod corruption;
mod hierarchy;
mod javadoc;
mod jdk;
mod queries;
#[path = "../../../files/tests/files/writing.rs"]
mod writing;
