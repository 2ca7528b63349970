package sailpoint.object;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import sailpoint.api.SailPointContext;
import sailpoint.tools.GeneralException;
import sailpoint.tools.xml.AbstractXmlObject;

/** The changes wanted for one identity, grouped by account. */
public class ProvisioningPlan extends AbstractXmlObject {
    public static final String APP_IIQ = "IIQ";
    public static final String IIQ_APPLICATION_NAME = "IdentityIQ";
    public static final String ATT_IIQ_ASSIGNED_ROLES = "assignedRoles";
    public static final String ATT_IIQ_DETECTED_ROLES = "detectedRoles";
    public static final String ATT_IIQ_LINKS = "links";
    public static final String ATT_PASSWORD = "password";
    public static final String ATT_PRE_EXPIRE = "preExpire";

    @Deprecated
    public static final String ATT_IIQ_PASSWORD = "password";

    public static final String ARG_SECRET = "secret";
    public static final String ARG_PREVIOUS_VALUE = "previousValue";
    public static final String ARG_TYPE = "type";
    public static final String ARG_TYPE_DATE = "date";
    public static final String ARG_DESTINATION_IDENTITY = "destinationIdentity";
    public static final String ARG_SOURCE_IDENTITY = "sourceIdentity";
    public static final String OBJECT_TYPE_MANAGED_ATTRIBUTE = "ManagedAttribute";

    public ProvisioningPlan() {}
    public ProvisioningPlan(Map map) {}
    public ProvisioningPlan(ProvisioningPlan src) {}
    public ProvisioningPlan(ProvisioningPlan src, boolean keepRequests) {}
    public void add(AccountRequest account) {}
    public void add(ObjectRequest object) {}
    public void remove(AccountRequest account) {}
    public void addRequest(AbstractRequest req) {}
    public void setAccountRequests(List<AccountRequest> reqs) {}

    /** Returns account requests; may be {@code null}. */
    public List<AccountRequest> getAccountRequests() { return null; }

    public List<ObjectRequest> getObjectRequests() { return null; }
    public List<AbstractRequest> getAllRequests() { return null; }
    public boolean isEmpty() { return false; }
    public List<Identity> getRequesters() { return null; }
    public String getComments() { return null; }
    public void setComments(String c) {}
    public String getSource() { return null; }
    public void setSource(String s) {}
    public void setSource(Source s) {}
    public String getSourceType() { return null; }
    public String getSourceName() { return null; }
    public String getSourceId() { return null; }
    public Identity getIdentity() { return null; }

    /** Says whose accounts change. */
    public void setIdentity(Identity identity) {}

    public String getNativeIdentity() { return null; }
    public void setNativeIdentity(String s) {}
    public Attributes<String, Object> getArguments() { return null; }
    public void setArguments(Attributes<String, Object> atts) {}
    public Attributes<String, Object> getIntegrationData() { return null; }
    public void setIntegrationData(Attributes<String, Object> integrationData) {}
    public String getTargetIntegration() { return null; }
    public void setTargetIntegration(String name) {}
    public ProvisioningResult getResult() { return null; }
    public void setResult(ProvisioningResult r) {}
    public String getTrackingId() { return null; }
    public void setTrackingId(String id) {}
    public AccountRequest add(String appname, String identity, ProvisioningPlan.AccountRequest.Operation op)
            { return null; }
    public AccountRequest add(String appname, String nativeIdentity, String attname, ProvisioningPlan.Operation op,
            Object value) { return null; }
    public void put(String name, Object value) {}
    public Object get(String name) { return null; }
    public String getString(String name) { return null; }

    /** Returns account requests; may be {@code null}. */
    public List<AccountRequest> getAccountRequests(String appname) { return null; }

    /** Returns account requests; may be {@code null}. */
    public List<AccountRequest> getAccountRequests(String appname, String nativeIdentity) { return null; }

    @Deprecated
    public AccountRequest getAccountRequest(String appname) { return null; }

    public AccountRequest getAccountRequest(String appname, String instance, String nativeIdentity) { return null; }
    public AccountRequest getIIQAccountRequest() { return null; }
    public List<Application> getApplications(Resolver resolver) throws GeneralException { return null; }
    public List<AccountRequest> getNonModifyAccountRequests() { return null; }
    public List<AccountRequest> getModifyAccountRequests() { return null; }
    public Map toMap() { return null; }
    public static void removeAll(List list, List values, boolean nocase) {}
    public static void remove(List list, Object value, boolean nocase) {}
    public static boolean contains(List list, Object value, boolean nocase) { return false; }
    public static ProvisioningPlan getLoggingPlan(ProvisioningPlan src) { return null; }

    @Deprecated
    public void add(String appname, String attname, ProvisioningPlan.Operation op, Object value) {}

    @Deprecated
    public void add(String appname, String attname, Object value) {}

    @Deprecated
    public void remove(String appname, String attname, Object value) {}

    @Deprecated
    public void set(String appname, String attname, Object value) {}

    /** A change to one account or object. */
    public abstract static class AbstractRequest extends AbstractXmlObject {
        public AbstractRequest() {}
        public AbstractRequest(Map map) {}
        public AbstractRequest(AbstractRequest src) {}
        public void clone(AbstractRequest src) {}
        public void clone(AbstractRequest src, boolean cloneResultErrors) {}
        public void add(GenericRequest req) {}
        public void addAll(Collection<? extends GenericRequest> reqs) {}
        public void remove(GenericRequest req) {}
        public boolean isEmpty() { return false; }
        public String getApplication() { return null; }
        public String getApplicationName() { return null; }
        public void setApplication(String s) {}
        public Application getApplication(Resolver resolver) throws GeneralException { return null; }
        public String getInstance() { return null; }
        public void setInstance(String instance) {}
        public String getType() { return null; }
        public void setType(String s) {}
        public String getNativeIdentity() { return null; }
        public void setNativeIdentity(String id) {}
        public void setOp(ObjectOperation op) {}
        public ObjectOperation getOp() { return null; }
        public Attributes<String, Object> getArguments() { return null; }
        public Object getArgument(String name) { return null; }
        public void addArgument(String key, Object value) {}
        public void setArguments(Attributes<String, Object> atts) {}
        public List<AttributeRequest> getAttributeRequests() { return null; }
        public void setAttributeRequests(List<AttributeRequest> reqs) {}
        public List<PermissionRequest> getPermissionRequests() { return null; }
        public String getTrackingId() { return null; }
        public void setTrackingId(String trackingId) {}
        public String getTargetIntegration() { return null; }
        public void setTargetIntegration(String name) {}
        public ProvisioningResult getResult() { return null; }
        public void setResult(ProvisioningResult r) {}
        public String getComments() { return null; }
        public void setComments(String c) {}
        public void put(String name, Object value) {}
        public Object get(String name) { return null; }
        public String getString(String name) { return null; }
        public boolean isMatch(AbstractRequest other) { return false; }
        public AttributeRequest getAttributeRequest(String name) { return null; }
        public AttributeRequest getAttributeRequest(String name, Object value) { return null; }
        public List<AttributeRequest> getAttributeRequests(String name) { return null; }
        public List<PermissionRequest> getPermissionRequests(String target) { return null; }
        public <T extends GenericRequest> T getRequest(List<T> reqs, String name) { return null; }
        public <T extends GenericRequest> T getRequest(List<T> reqs, String name, Object value) { return null; }
        public Map toMap() { return null; }
    }

    /** A change to one account. */
    public static class AccountRequest extends AbstractRequest {
        public AccountRequest() {}
        public AccountRequest(Map map) {}
        public AccountRequest(AccountRequest src) {}
        public AccountRequest(ProvisioningPlan.AccountRequest.Operation op, String app, String inst, String id) {}
        public AccountRequest clone() { return null; }
        public void setOperation(ProvisioningPlan.AccountRequest.Operation op) {}
        public ProvisioningPlan.AccountRequest.Operation getOperation() { return null; }

        @Deprecated
        public String getRequestID() { return null; }

        public enum Operation {
            Create, Modify, Delete, Disable, Enable, Unlock, Lock
        }
    }

    /** A change to a group or another object that is not an account. */
    public static class ObjectRequest extends AbstractRequest {
        public ObjectRequest() {}
        public ObjectRequest(Map map) {}
        public ObjectRequest(ObjectRequest src) {}
        public ObjectRequest clone() { return null; }
        public String getRequestID() { return null; }

        @Deprecated
        public void setTargetId(String targetId) {}

        @Deprecated
        public String getTargetId() { return null; }

        @Deprecated
        public String getTargetName() { return null; }

        public boolean isMatch(AbstractRequest other) { return false; }
    }

    /** A change to one named value. */
    public abstract static class GenericRequest extends AbstractXmlObject {
        public GenericRequest() {}
        public GenericRequest(GenericRequest src) {}
        public void clone(GenericRequest src) {}
        public GenericRequest clone() { return null; }
        public String getName() { return null; }
        public void setName(String s) {}
        public String getDisplayValue() { return null; }
        public Object getValue() { return null; }
        public void setValue(Object o) {}
        public ProvisioningPlan.Operation getOp() { return null; }
        public void setOp(ProvisioningPlan.Operation op) {}
        public ProvisioningPlan.Operation getOperation() { return null; }
        public void setOperation(ProvisioningPlan.Operation op) {}
        public String getTrackingId() { return null; }
        public void setTrackingId(String id) {}
        public ProvisioningResult getResult() { return null; }
        public void setResult(ProvisioningResult r) {}
        public void setArguments(Attributes<String, Object> atts) {}
        public Attributes<String, Object> getArguments() { return null; }
        public void put(String name, Object value) {}
        public Object get(String name) { return null; }
        public Object remove(String name) { return null; }
        public boolean getBoolean(String name) { return false; }
        public String getString(String name) { return null; }
        public String getComments() { return null; }
        public void setComments(String c) {}
        public void setAssignmentId(String id) {}
        public String getAssignmentId() { return null; }
    }

    /** A change to one attribute. */
    public static class AttributeRequest extends GenericRequest {
        public AttributeRequest() {}
        public AttributeRequest(Map map) {}
        public AttributeRequest(String name, Object value) {}
        public AttributeRequest(String name, ProvisioningPlan.Operation op, Object value) {}
        public AttributeRequest(String name, ProvisioningPlan.Operation op, Object value, String assignmentId) {}
        public AttributeRequest(AttributeRequest src) {}
        public Object getValue(SailPointContext ctx) throws GeneralException { return null; }
        public Map toMap() { return null; }
    }

    /** A change to the rights on one target. */
    public static class PermissionRequest extends GenericRequest {
        public PermissionRequest() {}
        public PermissionRequest(Map src) {}
        public PermissionRequest(String target, String rights) {}
        public PermissionRequest(String target, ProvisioningPlan.Operation op, String rights) {}
        public PermissionRequest(String target, ProvisioningPlan.Operation op, List<String> rights) {}
        public PermissionRequest(String target, ProvisioningPlan.Operation op, List<String> rights,
                String targetCollector) {}
        public PermissionRequest(PermissionRequest src) {}
        public String getTarget() { return null; }
        public void setTarget(String s) {}
        public String getRights() { return null; }
        public void setRights(String s) {}
        public Map toMap() { return null; }
    }

    public enum ObjectOperation {
        Create, Modify, Delete, Disable, Enable, Unlock, Lock, Set
    }

    public enum Operation {
        Set, Add, Remove, Revoke, Retain
    }
}
