package sailpoint.object;

/** One attribute of a schema. */
public class AttributeDefinition extends BaseAttributeDefinition {
    public AttributeDefinition() {}
    public AttributeDefinition(String name, String type) {}
    public AttributeDefinition(String name, String type, String description) {}
    public AttributeDefinition(String name, String type, String description, boolean required) {}
    public AttributeDefinition(String name, String type, String description, boolean required, Object defaultValue) {}
    public boolean isEntitlement() { return false; }
    public String getSource() { return null; }
    public void setSource(String source) {}
}
