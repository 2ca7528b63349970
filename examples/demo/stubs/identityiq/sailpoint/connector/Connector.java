package sailpoint.connector;

import java.util.List;
import java.util.Map;
import sailpoint.object.Application;
import sailpoint.object.Filter;
import sailpoint.object.ProvisioningPlan;
import sailpoint.object.ProvisioningResult;
import sailpoint.object.ResourceObject;
import sailpoint.object.Schema;
import sailpoint.tools.CloseableIterator;
import sailpoint.tools.GeneralException;

/** Reads and changes the objects of one application. */
public interface Connector {
    String TYPE_ACCOUNT = "account";
    String TYPE_GROUP = "group";
    String ATT_IIQ_DISABLED = "IIQDisabled";

    void setApplication(Application application);
    Application getApplication();
    void setInstance(String instance);
    String getInstance();
    void testConfiguration() throws ConnectorException;
    ResourceObject getObject(String objectType, String identity, Map<String, Object> options) throws ConnectorException;
    CloseableIterator<ResourceObject> iterateObjects(String objectType, Filter filter, Map<String, Object> options)
            throws ConnectorException;
    ProvisioningResult provision(ProvisioningPlan plan) throws ConnectorException, GeneralException;

    @Deprecated
    List<Schema> getDefaultSchemas();
}
