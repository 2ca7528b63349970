package sailpoint.object;

import java.util.Iterator;
import java.util.List;
import java.util.Map;
import sailpoint.tools.GeneralException;
import sailpoint.tools.xml.AbstractXmlObject;

/** Sections and fields shown to a user, or used as a provisioning policy. */
public class Form extends SailPointObject {
    public static final String ACTION_CANCEL = "cancel";
    public static final String ACTION_NEXT = "next";

    public Form() {}
    public Form(Template src) {}
    public Form(Template src, Resolver res) {}
    public Form.Type getType() { return null; }
    public void setType(Form.Type type) {}
    public boolean isType(Form.Type t) { return false; }
    public String getObjectType() { return null; }
    public void setObjectType(String type) {}
    public boolean isHidden() { return false; }
    public void setHidden(boolean _hidden) {}
    public Application getApplication() { return null; }
    public Application getApplication(Resolver res) throws GeneralException { return null; }
    public void setApplication(Application r) {}
    public List<FormItem> getItems() { return null; }
    public void setItems(List<FormItem> items) {}
    public void add(FormItem item) {}
    public void add(List<FormItem> items) {}
    public Attributes<String, Object> getAttributes() { return null; }
    public void setAttributes(Attributes<String, Object> atts) {}
    public String getTargetUser() { return null; }
    public boolean isMatch(Form.Type type, String objectType) { return false; }
    public void setReadOnly(boolean b) {}
    public boolean isReadOnly() { return false; }
    public Object getAttribute(String name) { return null; }
    public Object get(String name) { return null; }
    public void put(String name, Object value) {}
    public void put(String name, boolean b) {}
    public String getString(String name) { return null; }
    public int getInt(String name) { return 0; }
    public boolean getBoolean(String name) { return false; }
    public List<Section> getSections() { return null; }
    public Section getSection(String name) { return null; }
    public Section getSection(int index) { return null; }
    public Section getSection() { return null; }
    public void remove(Section s) {}
    public Field getField(String name) { return null; }
    public Field getField(Field peer, String name) { return null; }
    public List<Field> getFields() { return null; }
    public Iterator<Field> iterateFields() { return null; }
    public Map<String, Object> getFieldValues() { return null; }
    public String getApplicationId() { return null; }

    /** A group of fields. */
    public static class Section extends AbstractXmlObject implements FormItem {
        public Section() {}
        public Section(String name) {}
        public String getName() { return null; }
        public void setName(String s) {}
        public String getLabel() { return null; }
        public void setLabel(String s) {}
        public String getType() { return null; }
        public void setType(String s) {}
        public Attributes<String, Object> getAttributes() { return null; }
        public void setAttributes(Attributes<String, Object> attributes) {}
        public void addAttribute(String attr, Object value) {}
        public void put(String name, Object value) {}
        public List<FormItem> getItems() { return null; }
        public void setItems(List<FormItem> l) {}
        public int getPriority() { return 0; }
        public void setPriority(int p) {}
        public boolean isHidden() { return false; }
        public Field getField(String name) { return null; }
        public List<Field> getFields() { return null; }
        public void add(FormItem item) {}
        public void append(FormItem item) {}
    }

    public enum Type {
        CreateIdentity, UpdateIdentity, RegisterIdentity, Report, Application, Role, Workflow,
        WorkflowConfig, Create, Update, Delete, Enable, Disable, Unlock, ChangePassword, AssignRole,
        DeassignRole
    }

    public enum Usage {
        Create, Update, Delete, Assign, Deassign, @Deprecated CreateGroup, @Deprecated UpdateGroup,
        @Deprecated DeleteGroup, Register, CreateIdentity, UpdateIdentity, @Deprecated EditGroup, Enable,
        Disable, Unlock, ChangePassword
    }
}
