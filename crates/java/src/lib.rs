//! Jars, bytecode, Javadoc and the JDK, read into one class model. Knows nothing of IdentityIQ.
