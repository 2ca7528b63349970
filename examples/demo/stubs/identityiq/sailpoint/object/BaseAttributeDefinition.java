package sailpoint.object;

import java.util.List;
import java.util.Locale;
import sailpoint.tools.xml.AbstractXmlObject;

/** The name and type of an attribute, argument or field. */
public abstract class BaseAttributeDefinition extends AbstractXmlObject {
    public BaseAttributeDefinition() {}
    public String getName() { return null; }
    public void setName(String name) {}
    public String getDisplayName() { return null; }
    public void setDisplayName(String name) {}

    @Deprecated
    public String getDisplayableName() { return null; }

    public String getDisplayableName(Locale locale) { return null; }
    public String getType() { return null; }
    public void setType(String type) {}
    public boolean isMulti() { return false; }
    public void setMulti(boolean b) {}
    public boolean isMultiValued() { return false; }
    public String getDescription() { return null; }
    public void setDescription(String description) {}
    public boolean isRequired() { return false; }
    public void setRequired(boolean required) {}
    public Object getDefaultValue() { return null; }
    public List<Object> getAllowedValues() { return null; }
    public boolean isType(String type) { return false; }
    public void assimilate(BaseAttributeDefinition src) {}
}
