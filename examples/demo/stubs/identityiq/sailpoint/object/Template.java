package sailpoint.object;

import java.util.List;
import sailpoint.tools.xml.AbstractXmlObject;

/** A provisioning policy in its older form. */
public class Template extends AbstractXmlObject {
    public Template() {}
    public Template(Form src) {}
    public void setName(String s) {}
    public String getName() { return null; }
    public Usage getUsage() { return null; }
    public void setDescription(String s) {}
    public String getDescription() { return null; }
    public Application getApplication() { return null; }
    public void setApplication(Application a) {}

    @Deprecated
    public List<Field> getFields() { return null; }

    public List<Field> getFields(Resolver resolver) { return null; }

    public enum Usage {
        Create, Update, Delete, Assign, Deassign, @Deprecated CreateGroup, @Deprecated UpdateGroup,
        @Deprecated DeleteGroup, Register, CreateIdentity, UpdateIdentity, @Deprecated EditGroup, Enable,
        Disable, Unlock, ChangePassword
    }
}
