package sailpoint.object;

import java.util.Date;
import sailpoint.tools.xml.AbstractXmlObject;

/** Who gave something, when, and for how long. */
public abstract class Assignment extends AbstractXmlObject {
    public Assignment() {}
    public Date getDate() { return null; }
    public void setDate(Date d) {}
    public void setSource(String s) {}
    public String getSource() { return null; }
    public void setSource(Source s) {}
    public boolean isNegative() { return false; }
    public Date getStartDate() { return null; }
    public Date getEndDate() { return null; }
    public void setAssignmentId(String s) {}
    public String getAssignmentId() { return null; }
    public boolean isManual() { return false; }
}
