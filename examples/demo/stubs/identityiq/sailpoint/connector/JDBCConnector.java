package sailpoint.connector;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.Statement;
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

/** Reads accounts with SQL. */
public class JDBCConnector extends AbstractConnector {
    public JDBCConnector(Application application) { super((Application) null); }
    public List<Schema> getDefaultSchemas() { return null; }
    public void testConfiguration() throws ConnectionFailedException, ConnectorException {}
    public ResourceObject getObject(String objectType, String identity, Map<String, Object> options)
            throws SchemaNotDefinedException, ObjectNotFoundException, ConnectionFailedException, ConnectorException { return null; }
    public ProvisioningResult provision(ProvisioningPlan plan)
            throws GeneralException, ConnectorException { return null; }
    public CloseableIterator<ResourceObject> iterateObjects(String objectType, Filter filter, Map<String,
            Object> options) throws ConnectorException { return null; }
    protected Connection getConnection(Schema schema, Map<String, Object> options)
            throws GeneralException, ConnectorException { return null; }
    protected Map<String, Object> buildMap(ResultSet result, Schema schema, Map<String, Object> ruleState,
            Connection conn) throws GeneralException, ConnectorException { return null; }

    /** Copies the current row into a map. */
    @Deprecated
    public static Map<String, Object> buildMapFromResultSet(ResultSet result, Schema schema)
            throws ConnectorException { return null; }

    /** Copies the current row into a map. */
    public static Map<String, Object> buildMapFromResultSet(ResultSet result) throws ConnectorException { return null; }

    protected void closeConnection(Connection connection) {}
    protected void closeStatement(Statement statement) {}
    protected void closeResult(ResultSet resultset) {}
}
