package sailpoint.connector;

import java.util.List;
import java.util.Map;
import sailpoint.object.Application;
import sailpoint.object.Attributes;
import sailpoint.object.ProvisioningPlan;
import sailpoint.object.ProvisioningResult;
import sailpoint.object.Schema;
import sailpoint.tools.GeneralException;

/** What all connectors share. */
public abstract class AbstractConnector extends CollectorServices implements Connector {
    public AbstractConnector(Application application) { super((Attributes<String, Object>) null); }
    public AbstractConnector(Application application, String instance) { super((Attributes<String, Object>) null); }
    public Application getApplication() { return null; }
    public void setApplication(Application application) {}
    public String getInstance() { return null; }
    public void setInstance(String ins) {}
    public ProvisioningResult provision(ProvisioningPlan plan)
            throws ConnectorException, GeneralException { return null; }
    public List<Schema> getSchemas() { return null; }
    public Schema getSchema(String objectType) throws SchemaNotDefinedException { return null; }
    public Schema getSchema(String objectType, boolean throwIfMissing) throws SchemaNotDefinedException { return null; }
    public List<String> getAttributeNames(Schema schema, Map<String, Object> options) { return null; }
    public static Map<String, Object> defaultMergeMaps(Map<String, Object> obj1, Map<String, Object> obj2,
            List<String> mergeAttrs) { return null; }
    public ProvisioningPlan getLoggingPlan(ProvisioningPlan src) { return null; }
    public List<Schema> getDefaultSchemas() { return null; }
}
