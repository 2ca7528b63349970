package sailpoint.object;

import java.util.Date;
import java.util.Locale;
import java.util.TimeZone;
import sailpoint.tools.xml.AbstractXmlObject;

/** A remark with its author and date. */
public class Comment extends AbstractXmlObject {
    public Comment() {}
    public Comment(String comment, String author) {}
    public String getComment() { return null; }
    public Date getDate() { return null; }
    public void setDate(Date date) {}
    public String getLocalizedMessage() { return null; }
    public String getLocalizedMessage(Locale locale, TimeZone timezone) { return null; }
}
