package sailpoint.object;

import java.util.List;

/** The attributes of one object type of an application. */
public class Schema extends SailPointObject {
    public Schema() {}
    public Schema(String objectType, String nativeType) {}
    public Schema(String objectType, String nativeType, List<AttributeDefinition> attrList) {}
    public String getObjectType() { return null; }
    public void setObjectType(String objectType) {}
    public List<AttributeDefinition> getAttributes() { return null; }
    public void setAttributes(List<AttributeDefinition> attributes) {}
    public void setDisplayAttribute(String attributeName) {}
    public String getDisplayAttribute() { return null; }
    public void setIdentityAttribute(String attributeName) {}
    public String getIdentityAttribute() { return null; }
    public void setInstanceAttribute(String attributeName) {}
    public String getInstanceAttribute() { return null; }
    public AttributeDefinition getAttributeDefinition(String name) { return null; }
    public List<String> getAttributeNames() { return null; }
    public List<AttributeDefinition> getEntitlementAttributes() { return null; }
    public boolean isRequired(String attributeName) { return false; }
    public boolean isMultiValued(String attributeName) { return false; }
    public Object getDefaultValue(String attributeName) { return null; }
    public String getDescription(String attributeName) { return null; }
    public Rule getCorrelationRule() { return null; }
    public String getStringAttributeValue(String name) { return null; }
    public boolean getBooleanAttributeValue(String name) { return false; }
}
