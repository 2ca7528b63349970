package sailpoint.object;

import java.util.List;
import java.util.Map;
import sailpoint.tools.Message;
import sailpoint.tools.xml.AbstractXmlObject;

/** How a target system answered a plan. */
public class ProvisioningResult extends AbstractXmlObject {
    public static final String STATUS_QUEUED = "queued";
    public static final String STATUS_COMMITTED = "committed";
    public static final String STATUS_FAILED = "failed";
    public static final String STATUS_RETRY = "retry";

    public ProvisioningResult() {}
    public ProvisioningResult(Map src) {}
    public String getTargetIntegration() { return null; }
    public void setTargetIntegration(String s) {}
    public String getStatus() { return null; }
    public void setStatus(String s) {}
    public String getRequestID() { return null; }
    public List<Message> getErrors() { return null; }
    public ResourceObject getObject() { return null; }
    public void setObject(ResourceObject obj) {}
    public void addError(Message m) {}
    public void addError(String s) {}
    public void addError(Throwable t) {}
    public void addWarning(List<Message> m) {}
    public void addWarning(Message m) {}
    public void addWarning(String s) {}
    public boolean isCommitted() { return false; }
    public boolean isFailed() { return false; }
    public Map<String, Object> toMap() { return null; }
}
