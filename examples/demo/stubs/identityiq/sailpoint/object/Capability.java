package sailpoint.object;

import java.util.List;
import java.util.Locale;

/** A named set of rights in the product. */
public class Capability extends SailPointObject {
    public Capability() {}
    public String getDisplayName() { return null; }
    public void setDisplayName(String displayName) {}
    public String getDisplayableName() { return null; }
    public String getDisplayableName(Locale locale) { return null; }
    public static boolean hasCapability(String name, List<Capability> caps) { return false; }
}
