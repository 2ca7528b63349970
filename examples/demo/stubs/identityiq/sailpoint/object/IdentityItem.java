package sailpoint.object;

/** One attribute value or permission of an identity. */
public class IdentityItem extends AccountItem {
    public IdentityItem() {}
    public IdentityItem(Application app, String name, Object value) {}
    public IdentityItem(Link link, String name, Object value) {}
    public IdentityItem(Link link, Permission perm, Object value) {}
    public IdentityItem(Permission perm) {}
    public IdentityItem(EntitlementGroup group, String name, Object value) {}
    public IdentityItem(EntitlementGroup group, Permission perm) {}
    public void setApplication(Application app) {}
    public String getApplicationId() { return null; }
    public String getApplication() { return null; }
    public void setApplication(String s) {}
    public String getInstance() { return null; }
    public void setInstance(String s) {}
    public String getNativeIdentity() { return null; }
    public void setNativeIdentity(String s) {}
}
