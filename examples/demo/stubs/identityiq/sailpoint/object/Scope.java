package sailpoint.object;

/** A part of the organization that limits who sees what. */
public class Scope extends SailPointObject {
    public Scope() {}
    public Scope(String name) {}
    public String getDisplayName() { return null; }
    public void setDisplayName(String displayName) {}
    public Scope getParent() { return null; }
    public String getPath() { return null; }
    public String getDisplayableName() { return null; }
}
