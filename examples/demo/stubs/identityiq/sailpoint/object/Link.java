package sailpoint.object;

import java.util.Date;
import java.util.List;
import java.util.Map;
import sailpoint.tools.GeneralException;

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
    public boolean hasName() { return false; }
    public void setUuid(String id) {}
    public void setLastRefresh(Date d) {}
    public Date getLastTargetAggregation() { return null; }
    public void setLastTargetAggregation(Date d) {}
    public Attributes<String, Object> getOldAttributes() { return null; }
    public void setOldAttributes(Attributes<String, Object> atts) {}
    public boolean isManuallyCorrelated() { return false; }
    public void setManuallyCorrelated(boolean manual) {}
    public boolean isEntitlements() { return false; }
    public void setEntitlements(boolean entitlements) {}
    public boolean hasEntitlements() { return false; }
    public String getComponentIds() { return null; }
    public boolean isComposite() { return false; }
    public void setComponentIds(String csv) {}
    public String getPasswordHistory() { return null; }
    public void setPasswordHistory(String hist) {}
    public Map<String, Object> getExtendedAttributes() { return null; }
    public boolean getBooleanAttribute(String name) { return false; }
    public List<Permission> getPermissions() { return null; }
    public Permission getSinglePermission(String target) { return null; }
    public void setSinglePermission(Permission single) {}
    public void addComponent(Link comp) throws GeneralException {}
    public Boolean getIiqLocked() { return null; }
    public void setIiqLocked(Boolean iiqLocked) {}
    public Boolean getIiqDisabled() { return null; }
    public void setIiqDisabled(Boolean iiqDisabled) {}
    public static Map<String, String> getDisplayColumns() { return null; }
    public static String getDisplayFormat() { return null; }
}
