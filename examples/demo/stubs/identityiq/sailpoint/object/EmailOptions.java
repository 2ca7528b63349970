package sailpoint.object;

import java.io.Serializable;
import java.util.List;
import java.util.Map;

/** The recipients and variables of one mail. */
public class EmailOptions implements Cloneable, Serializable {
    public EmailOptions() {}
    public EmailOptions(String to, Map<String, Object> variables) {}
    public EmailOptions(List<String> toAddresses, Map<String, Object> variables) {}
    public void setTo(List<String> toAddresses) {}
    public void setTo(String to) {}
    public String getTo() { return null; }
    public void setVariables(Map<String, Object> vars) {}
    public Map<String, Object> getVariables() { return null; }
    public String getFileName() { return null; }
    public void setFileName(String fileName) {}
    public void setVariable(String name, Object value) {}
    public Object getVariable(String name) { return null; }
    public String getString(String name) { return null; }
    public Object clone() throws CloneNotSupportedException { return null; }
    public void setCc(String cc) {}
    public String getCc() { return null; }
    public void addVariables(Map<String, Object> newVariables) {}
}
