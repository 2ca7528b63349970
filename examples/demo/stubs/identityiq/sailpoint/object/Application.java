package sailpoint.object;

import java.util.List;
import java.util.Locale;
import java.util.Map;

/** A connected system, with its schemas, rules and connector settings. */
public class Application extends SailPointObject implements Cloneable, Describable {
    public Application() {}
    public static ObjectConfig getObjectConfig() { return null; }
    public Map<String, String> getEntitlements(Locale locale) { return null; }
    public Application getProxy() { return null; }
    public void setProxy(Application app) {}
    public String getConnector() { return null; }
    public void setConnector(String className) {}
    public String getType() { return null; }
    public void setType(String type) {}
    public String getIcon() { return null; }
    public void setIcon(String icon) {}
    public Attributes<String, Object> getAttributes() { return null; }
    public void setAttributes(Attributes<String, Object> config) {}
    public void setAttribute(String name, Object value) {}

    /** Returns a connector setting. */
    public Object getAttributeValue(String name) { return null; }

    public Rule getCorrelationRule() { return null; }
    public Rule getCorrelationRule(String objectType) { return null; }
    public boolean isCaseInsensitive() { return false; }
    public void setCaseInsensitive(boolean b) {}
    public List<Form> getProvisioningForms() { return null; }
    public void setProvisioningForms(List<Form> l) {}
    public List<Form> getProvisioningForms(String objectType) { return null; }
    public List<Template> getTemplates() { return null; }
    public int getScore() { return 0; }
    public String getStringAttributeValue(String name) { return null; }
    public boolean getBooleanAttributeValue(String name) { return false; }
    public List<Schema> getSchemas() { return null; }
    public void setSchemas(List<Schema> schemas) {}
    public Schema getSchema(String name) { return null; }

    /** Returns the schema of accounts. */
    public Schema getAccountSchema() { return null; }

    /** @deprecated An application can have several: use {@link #getSchema(String)}. */
    @Deprecated
    public Schema getGroupSchema() { return null; }

    public void setSchema(Schema schema) {}
    public boolean isAuthoritative() { return false; }
    public void setAuthoritative(boolean authoritative) {}
    public void assimilate(Application app) {}
    public String getFormPath() { return null; }
    public void setFormPath(String key) {}
    public Object clone() { return null; }
    public String getAfterProvisioningRule() { return null; }
    public void setAfterProvisioningRule(String afterRule) {}
    public String getDescription(String locale) { return null; }
    public String getDescription(Locale locale) { return null; }

    @Deprecated
    public String getDescription() { return null; }

    @Deprecated
    public void setDescription(String s) {}

    public enum Feature {
        AUTHENTICATE, COMPOSITE, DIRECT_PERMISSIONS, DISCOVER_SCHEMA, ENABLE, MANAGER_LOOKUP,
        NO_RANDOM_ACCESS, PROXY, SEARCH, TEMPLATE, UNLOCK, UNSTRUCTURED_TARGETS,
        @Deprecated SHAREPOINT_TARGET, PROVISIONING, @Deprecated GROUP_PROVISIONING, SYNC_PROVISIONING,
        PASSWORD, CURRENT_PASSWORD, ACCOUNT_ONLY_REQUEST, ADDITIONAL_ACCOUNT_REQUEST, NO_AGGREGATION,
        GROUPS_HAVE_MEMBERS, NO_PERMISSIONS_PROVISIONING, @Deprecated NO_GROUP_PERMISSIONS_PROVISIONING,
        @Deprecated NO_UNSTRUCTURED_TARGETS_PROVISIONING, @Deprecated NO_DIRECT_PERMISSIONS_PROVISIONING,
        ARM_SECURITY_EXTRACT, ARM_UTILIZATION_EXTRACT, ARM_CHANGELOG_EXTRACT
    }
}
