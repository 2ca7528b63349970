package sailpoint.tools;

import java.io.Serializable;
import java.util.Locale;
import java.util.TimeZone;
import sailpoint.tools.xml.AbstractXmlObject;

/** A text with a severity, which may be a key to translate. */
public class Message extends AbstractXmlObject implements Serializable {
    public Message() {}
    public Message(String key, Object... args) {}
    public Message(Type type, String key, Object... args) {}
    public Message(Type type, Throwable t) {}
    public static Message warn(String key, Object... args) { return null; }
    public static Message error(String key, Object... args) { return null; }
    public static Message info(String key, Object... args) { return null; }
    public static Message localize(String key) { return null; }
    public static Message localize(String key, Object[] arguments) { return null; }
    public String getMessage() { return null; }
    public String getLocalizedMessage() { return null; }
    public String getLocalizedMessage(Locale locale, TimeZone timezone) { return null; }
    public String getLocalizedMessage(Locale locale, TimeZone timezone, boolean escapeParams) { return null; }
    public void setKey(String key) {}
    public String getKey() { return null; }
    public Type getType() { return null; }
    public void setType(Type type) {}
    public boolean isType(Type theType) { return false; }
    public boolean isError() { return false; }
    public boolean isWarning() { return false; }

    public enum Type {
        Info, Warn, Error
    }
}
