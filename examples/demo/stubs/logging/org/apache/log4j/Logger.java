package org.apache.log4j;

/** A logger in the style of Log4j 1. */
public class Logger {
    protected Logger(String name) {}

    public static Logger getLogger(String name) { return null; }
    public static Logger getLogger(Class<?> type) { return null; }
    public void setLevel(Level level) {}

    public boolean isTraceEnabled() { return false; }
    public void trace(Object message) {}
    public void trace(Object message, Throwable cause) {}

    public boolean isDebugEnabled() { return false; }
    public void debug(Object message) {}
    public void debug(Object message, Throwable cause) {}

    public boolean isInfoEnabled() { return false; }
    public void info(Object message) {}
    public void info(Object message, Throwable cause) {}

    public void warn(Object message) {}
    public void warn(Object message, Throwable cause) {}

    public void error(Object message) {}
    public void error(Object message, Throwable cause) {}

    public void fatal(Object message) {}
    public void fatal(Object message, Throwable cause) {}
}
