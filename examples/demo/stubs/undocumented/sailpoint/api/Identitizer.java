package sailpoint.api;

import sailpoint.object.Attributes;
import sailpoint.object.Identity;
import sailpoint.tools.GeneralException;

/** Recomputes the attributes and roles of an identity. */
public class Identitizer {
    public Identitizer(SailPointContext context) {}
    public Identitizer(SailPointContext context, Attributes<String, Object> arguments) {}
    public void setPromoteAttributes(boolean promote) {}
    public void refresh(Identity identity) throws GeneralException {}
}
