package sailpoint.object;

/** One extended attribute. */
public class ObjectAttribute extends BaseAttributeDefinition {
    public ObjectAttribute() {}
    public boolean isSystem() { return false; }
    public boolean isStandard() { return false; }
    public boolean isIdentity() { return false; }
}
