package sailpoint.object;

import java.util.List;
import sailpoint.tools.Message;
import sailpoint.tools.xml.AbstractXmlObject;

/** A compiled plan, split by target system. */
public class ProvisioningProject extends AbstractXmlObject {
    public ProvisioningProject() {}
    public ProvisioningProject(Attributes<String, Object> atts) {}
    public Attributes<String, Object> getAttributes() { return null; }
    public void setAttributes(Attributes<String, Object> a) {}
    public String getIdentity() { return null; }
    public void setIdentity(String s) {}
    public void setIdentity(Identity i) {}
    public ProvisioningPlan getMasterPlan() { return null; }
    public List<ProvisioningPlan> getPlans() { return null; }
    public void add(ProvisioningPlan plan) {}
    public List<Message> getMessages() { return null; }
    public void setMessages(List<Message> msgs) {}
    public void addMessage(Message msg) {}
    public Object get(String name) { return null; }
    public boolean getBoolean(String name) { return false; }
    public String getString(String name) { return null; }
    public void put(String name, Object value) {}
    public String getRequester() { return null; }
    public boolean replace(ProvisioningPlan orig, ProvisioningPlan neu) { return false; }
    public boolean isEmpty() { return false; }
    public List<ProvisioningPlan> getPlans(String target) { return null; }
    public ProvisioningPlan.AccountRequest getIIQAccountRequest() { return null; }
    public ProvisioningPlan getUnmanagedPlan() { return null; }
    public void remove(ProvisioningPlan plan) {}
    public boolean hasQuestions() { return false; }
    public boolean hasUnansweredAccountSelections() { return false; }
    public boolean hasUnansweredProvisioningTargets() { return false; }
    public Object getIdentityAttribute(String attrName, Identity identity) { return null; }
    public Object getObjectAttribute(String appName, String attrName, ManagedAttribute object) { return null; }
    public boolean hasUnfinishedIntegrationPlans() { return false; }
}
