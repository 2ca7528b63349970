package sailpoint.object;

import java.util.List;

/** Entitlements of one account that no role accounts for. */
public class EntitlementGroup extends SailPointObject implements Entitlements {
    public EntitlementGroup() {}
    public EntitlementGroup(Application application, String instance, String nativeIdentity, String displayName,
            List<Permission> permissions, Attributes<String, Object> attributes) {}
    public EntitlementGroup(Application application, String instance, String nativeIdentity, String displayName) {}
    public Attributes<String, Object> getAttributes() { return null; }
    public void setAttributes(Attributes<String, Object> attributes) {}
    public void setAttribute(String name, Object value) {}
    public void add(Permission p) {}
    public String getInstance() { return null; }
    public void setInstance(String ins) {}
    public String getNativeIdentity() { return null; }
    public void setNativeIdentity(String nativeIdentity) {}
    public String getDisplayName() { return null; }
    public void setDisplayName(String displayName) {}
    public boolean isAccountOnly() { return false; }
    public Application getApplication() { return null; }
    public void setApplication(Application application) {}
    public String getApplicationName() { return null; }
    public List<String> getAttributeNames() { return null; }
    public boolean isEmpty() { return false; }
}
