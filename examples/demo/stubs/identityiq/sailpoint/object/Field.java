package sailpoint.object;

/** One input of a form or provisioning policy. */
public class Field extends BaseAttributeDefinition implements FormItem {
    public static final String ATTR_VALUE_PROPERTY = "valueProperty";

    public Field() {}
    public void setFilterString(String s) {}
    public String getFilterString() { return null; }
    public void setAuthoritative(boolean b) {}
    public boolean isAuthoritative() { return false; }
    public void setSection(String s) {}
    public String getSection() { return null; }
    public boolean isSortable() { return false; }
    public void setSortable(boolean sortable) {}
    public int getPriority() { return 0; }
    public void setPriority(int p) {}
    public Attributes<String, Object> getAttributes() { return null; }
    public void setAttributes(Attributes<String, Object> attributes) {}
    public void setAttribute(String attribute, Object value) {}
    public void addAttribute(String name, Object value) {}
    public Object getAttribute(String attribute) { return null; }
    public String getStringAttribute(String name) { return null; }
    public Rule getValidationRule() { return null; }
    public void setValidationRule(Rule rule) {}
    public boolean isReadOnly() { return false; }
    public void setReadOnly(boolean readOnly) {}
    public boolean isHidden() { return false; }
    public void setHidden(boolean hidden) {}
    public void setValue(Object value) {}
    public Object getValue() { return null; }
    public Rule getFieldRule() { return null; }
    public void setIncomplete(boolean b) {}
    public void setApplication(String s) {}
    public String getApplication() { return null; }
    public boolean isAllowed(Object value) { return false; }
}
