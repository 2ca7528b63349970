package sailpoint.object;

import java.util.Date;

/** One account of an identity on one application. */
public class Link extends SailPointObject implements Cloneable, Comparable<Link>, LinkInterface {
    public Link() {}
    public Identity getIdentity() { return null; }
    public void setIdentity(Identity id) {}
    public Application getApplication() { return null; }
    public void setApplication(Application res) {}
    public String getApplicationId() { return null; }
    public String getApplicationName() { return null; }
    public String getInstance() { return null; }
    public void setInstance(String s) {}

    /** Returns the account's key on the application. */
    public String getNativeIdentity() { return null; }

    public void setNativeIdentity(String id) {}
    public String getUuid() { return null; }
    public String getDisplayName() { return null; }
    public void setDisplayName(String displayName) {}
    public Date getLastRefresh() { return null; }
    public Attributes<String, Object> getAttributes() { return null; }
    public void setAttributes(Attributes<String, Object> attrs) {}
    public static ObjectConfig getObjectConfig() { return null; }
    public void setAttribute(String name, Object value) {}

    /** Returns an attribute as last aggregated: one value, a list or {@code null}. */
    public Object getAttribute(String name) { return null; }

    public Attributes getEntitlementAttributes() { return null; }
    public String getDisplayableName() { return null; }
    public boolean isLocked() { return false; }
    public boolean isDisabled() { return false; }
    public int compareTo(Link other) { return 0; }
    public Object clone() throws CloneNotSupportedException { return null; }
}
