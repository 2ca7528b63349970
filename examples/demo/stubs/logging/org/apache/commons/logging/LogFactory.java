package org.apache.commons.logging;

/** Hands out logs by name. */
public abstract class LogFactory {
    protected LogFactory() {}
    public static Log getLog(String name) { return null; }
    public static Log getLog(Class<?> type) { return null; }
}
