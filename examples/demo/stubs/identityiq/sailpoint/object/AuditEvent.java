package sailpoint.object;

import java.io.Serializable;
import java.util.Map;

/** One entry of the audit log. */
public class AuditEvent extends SailPointObject implements Cloneable, Serializable {
    public static final String ActionApproveLineItem = "ApproveLineItem";
    public static final String ActionRejectLineItem = "RejectLineItem";
    public static final String ManualChange = "ManualChange";

    public AuditEvent() {}
    public AuditEvent(String source, String action) {}
    public AuditEvent(String source, String action, String target) {}
    public AuditEvent(String source, String action, SailPointObject obj) {}
    public String getServerHost() { return null; }
    public void setServerHost(String host) {}
    public String getSource() { return null; }
    public void setSource(String source) {}
    public String getInterface() { return null; }
    public void setInterface(String s) {}
    public String getAction() { return null; }
    public void setAction(String action) {}
    public String getTarget() { return null; }
    public void setTarget(String s) {}
    public String getApplication() { return null; }
    public void setApplication(String app) {}
    public String getInstance() { return null; }
    public void setInstance(String instance) {}
    public String getAccountName() { return null; }
    public void setAccountName(String accountName) {}
    public String getAttributeName() { return null; }
    public void setAttributeName(String attribute) {}
    public String getTrackingId() { return null; }
    public void setTrackingId(String trackingId) {}
    public String getAttributeValue() { return null; }
    public void setAttributeValue(String value) {}
    public String getString1() { return null; }
    public void setString1(String string) {}
    public String getString2() { return null; }
    public void setString2(String string) {}
    public String getString3() { return null; }
    public void setString3(String string) {}
    public String getString4() { return null; }
    public void setString4(String string) {}
    public Attributes<String, Object> getAttributes() { return null; }
    public void setAttributes(Attributes<String, Object> attr) {}
    public void setAttribute(String name, Object value) {}
    public Object getAttribute(String name) { return null; }
    public String getString(String name) { return null; }
    public boolean hasName() { return false; }
    public String getClientHost() { return null; }
    public void setClientHost(String host) {}
    public int getPseudoCreated() { return 0; }
    public String getSailPointObjectName() { return null; }
    public static Map<String, String> getDisplayColumns() { return null; }
    public static String getDisplayFormat() { return null; }
}
