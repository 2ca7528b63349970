package sailpoint.tools;

import java.util.Locale;
import java.util.TimeZone;

/** A mail could not be sent. */
public class EmailException extends GeneralException {
    public EmailException(String recipient, Throwable t) {}
    public EmailException(String msg) {}
    public EmailException(Message msg) {}
    public String getLocalizedMessage(Locale locale, TimeZone timezone) { return null; }
    public String getMessage() { return null; }
    public String getLocalizedMessage() { return null; }
}
