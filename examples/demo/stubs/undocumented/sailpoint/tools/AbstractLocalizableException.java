package sailpoint.tools;

import java.util.Locale;
import java.util.TimeZone;

/** An exception whose message can be translated. */
public abstract class AbstractLocalizableException extends Exception {
    public Message getMessageInstance() { return null; }
    public String getLocalizedMessage(Locale locale, TimeZone timezone) { return null; }
}
