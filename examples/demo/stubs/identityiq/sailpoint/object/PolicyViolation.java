package sailpoint.object;

import java.util.List;
import sailpoint.tools.GeneralException;

/** Records that an identity breaks a policy. */
public class PolicyViolation extends SailPointObject implements Certifiable, Cloneable {
    public PolicyViolation() {}
    public Status getStatus() { return null; }
    public void setStatus(Status _status) {}
    public Identity getIdentity() { return null; }
    public void setIdentity(Identity id) {}
    public boolean isActive() { return false; }
    public void setActive(boolean b) {}
    public String getConstraintName() { return null; }
    public String getLeftBundles() { return null; }
    public String getRightBundles() { return null; }
    public Policy getPolicy(Resolver r) throws GeneralException { return null; }
    public void setPolicy(Policy p) {}
    public String getDisplayableName() throws GeneralException { return null; }
    public List<Bundle> getLeftBundles(Resolver r) throws GeneralException { return null; }
    public List<Bundle> getRightBundles(Resolver r) throws GeneralException { return null; }
    public Attributes<String, Object> getArguments() { return null; }
    public void setArguments(Attributes<String, Object> args) {}
    public Object getArgument(String name) { return null; }
    public void setArgument(String name, Object value) {}
    public List<String> getRelevantApps() { return null; }
    public List<Application> getRelevantApps(Resolver resolver) throws GeneralException { return null; }

    public enum Status {
        Open, Mitigated, Remediated, Delegated
    }
}
