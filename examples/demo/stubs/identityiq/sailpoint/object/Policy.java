package sailpoint.object;

import java.util.List;
import java.util.Locale;

/** Conditions that an identity's access must not meet. */
public class Policy extends SailPointObject implements Describable {
    public Policy() {}
    public boolean isTemplate() { return false; }
    public String getType() { return null; }
    public void setType(String type) {}
    public String getExecutor() { return null; }
    public void setExecutor(String s) {}
    public void setExecutor(Class cls) {}
    public State getState() { return null; }
    public void setState(State s) {}
    public Attributes<String, Object> getArguments() { return null; }
    public void setArguments(Attributes<String, Object> args) {}
    public Object getArgument(String name) { return null; }
    public void setArgument(String name, Object value) {}
    public String getDescription(String locale) { return null; }
    public String getDescription(Locale locale) { return null; }
    public List getConstraints() { return null; }

    @Deprecated
    public String getDescription() { return null; }

    @Deprecated
    public void setDescription(String s) {}

    public boolean isType(String type) { return false; }
    public Attributes<String, Object> getAttributes() { return null; }
    public void setAttributes(Attributes<String, Object> atts) {}
    public String getString(String name) { return null; }
    public int getInt(String name) { return 0; }

    public enum State {
        Inactive, Active
    }
}
