package org.apache.log4j;

/** How severe a message is. */
public class Level {
    public static final Level TRACE = null;
    public static final Level DEBUG = null;
    public static final Level INFO = null;
    public static final Level WARN = null;
    public static final Level ERROR = null;
    public static final Level FATAL = null;

    Level() {}
}
