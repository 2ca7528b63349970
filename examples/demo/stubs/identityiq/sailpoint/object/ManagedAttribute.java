package sailpoint.object;

import java.util.Date;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import sailpoint.tools.GeneralException;

/** An entry of the entitlement catalog, often a group. */
public class ManagedAttribute extends AbstractCertifiableEntity implements Cloneable, Describable {
    public static final String PROV_ATTRIBUTE = "sysAttribute";
    public static final String PROV_MANAGED_ATTRIBUTE_TYPE = "sysManagedAttributeType";

    public ManagedAttribute() {}
    public ManagedAttribute(Application app, String attribute, String value) throws GeneralException {}
    public ManagedAttribute(Application app, Permission perm) throws GeneralException {}
    public ManagedAttribute(Application app, String type, String attribute, String value) throws GeneralException {}
    public static ObjectConfig getObjectConfig() { return null; }
    public Application getApplication() { return null; }
    public void setApplication(Application application) {}
    public String getType() { return null; }
    public void setType(String type) {}
    public String getAttribute() { return null; }
    public void setAttribute(String att) {}
    public String getValue() { return null; }
    public void setValue(String val) {}
    public String getDisplayName() { return null; }
    public void setDisplayName(String displayName) {}
    public String getDisplayableName() { return null; }
    public String getUuid() { return null; }
    public Attributes<String, Object> getAttributes() { return null; }
    public void setAttributes(Attributes<String, Object> atts) {}
    public Object getAttribute(String name) { return null; }
    public void setAttribute(String name, Object value) {}
    public boolean isRequestable() { return false; }
    public void setRequestable(boolean requestable) {}
    public Date getLastRefresh() { return null; }

    @Deprecated
    public String getNativeIdentity() { return null; }

    @Deprecated
    public void setNativeIdentity(String id) {}

    @Deprecated
    public String getInstance() { return null; }

    @Deprecated
    public void setInstance(String ins) {}

    public String getApplicationId() { return null; }
    public void add(Permission p) {}
    public Object get(String name) { return null; }
    public void put(String name, Object value) {}
    public String getDescription(String locale, boolean fallbackToDefaultLang) { return null; }
    public String getDescription(String locale) { return null; }
    public String getDescription(Locale locale) { return null; }

    @Deprecated
    public String getDescription() { return null; }

    @Deprecated
    public void setDescription(String s) {}

    public String getFullName() { return null; }
    public String getTypeName(boolean plural) { return null; }
    public boolean isIiqElevatedAccess() { return false; }
    public static boolean isSystemAttribute(String name) { return false; }
    public static boolean isPermission(String type) { return false; }
    public boolean isPermission() { return false; }
    public String getHash() { return null; }
    public void setHash(String s) {}
    public void setUuid(String id) {}
    public Attributes<String, Object> getExtendedAttributes() { return null; }
    public boolean isUncorrelated() { return false; }
    public void setUncorrelated(boolean b) {}
    public void setLastRefresh(Date d) {}
    public Date getLastTargetAggregation() { return null; }
    public void setLastTargetAggregation(Date d) {}
    public List<Permission> getPermissions() { return null; }
    public void setPermissions(List<Permission> perms) {}
    public List<Permission> getTargetPermissions() { return null; }
    public void setTargetPermissions(List<Permission> perms) {}
    public List<ManagedAttribute> getInheritance() { return null; }
    public void setInheritance(List<ManagedAttribute> groups) {}
    public List<Permission> getAllPermissions() { return null; }
    public Permission getSinglePermission(String target) { return null; }
    public void setSinglePermission(Permission single) {}
    public Map<String, String> getDescriptions() { return null; }
    public String getAiGeneratedDescriptionLocales() { return null; }
    public void setAiGeneratedDescriptionLocales(String locales) {}
    public void setDescriptions(Map<String, String> map) {}
    public void addDescription(String locale, String desc) {}
    public List<EntitlementGroup> getExceptions(List<Application> apps) { return null; }
    public boolean isDifferencable() { return false; }
    public boolean hasName() { return false; }
    public static Map<String, String> getDisplayColumns() { return null; }
    public static String getDisplayFormat() { return null; }
    public boolean isAutoPromotion() { return false; }
    public boolean isGroupType() { return false; }
    public boolean isAggregated() { return false; }
    public void setAggregated(boolean aggregated) {}
    public void setIiqElevatedAccess(boolean b) {}

    public enum Type {
        Entitlement, Permission, TargetPermission
    }
}
