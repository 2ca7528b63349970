package sailpoint.object;

import java.util.List;

/** Attribute values and permissions on one account. */
public interface Entitlements extends Certifiable {
    String getApplicationName();
    String getInstance();
    String getNativeIdentity();
    String getDisplayName();
    Attributes<String, Object> getAttributes();
    List<String> getAttributeNames();
    boolean isAccountOnly();
}
