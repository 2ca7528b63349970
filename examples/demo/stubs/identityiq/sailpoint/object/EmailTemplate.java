package sailpoint.object;

import sailpoint.tools.GeneralException;

/** The subject and body of a mail, with variables. */
public class EmailTemplate extends SailPointObject implements Cloneable {
    public EmailTemplate() {}
    public String getBody() { return null; }
    public void setBody(String body) {}
    public String getTo() { return null; }
    public void setTo(String _to) {}
    public EmailTemplate compile(Resolver resolver, Configuration sysconfig, EmailOptions options)
            throws GeneralException { return null; }
    public Object clone() { return null; }
}
