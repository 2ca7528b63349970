package sailpoint.connector;

import java.util.List;
import java.util.Map;
import sailpoint.object.Application;
import sailpoint.object.Filter;
import sailpoint.object.ResourceObject;
import sailpoint.object.Schema;
import sailpoint.tools.CloseableIterator;

/** Reads accounts from CSV and similar files. */
public class DelimitedFileConnector extends AbstractFileBasedConnector {
    public static final String CONFIG_MERGE_ROWS = "mergeRows";
    public static final String CONFIG_IS_SORTED = "isSortedByIndexColumn";

    public DelimitedFileConnector(Application app) { super((Application) null); }
    public CloseableIterator<ResourceObject> iterateObjects(String objectType, Filter filter, Map<String,
            Object> options) throws ConnectorException { return null; }
    public ResourceObject getObject(String objectType, String identity, Map<String, Object> options)
            throws SchemaNotDefinedException, ObjectNotFoundException, ConnectionFailedException, ConnectorException { return null; }
    public void testConfiguration() throws ConnectionFailedException, ConnectorException {}
    public List<Schema> getDefaultSchemas() { return null; }

    /** Pairs each column name with its value. */
    public static Map<String, Object> defaultBuildMap(List<String> cols, List<String> record) { return null; }

    /** Pairs each column name with its value. */
    public static Map<String, Object> defaultBuildMap(List<String> cols, List<String> record, boolean trimValues)
            { return null; }

    public String getFileName(Schema schema) throws ConnectorException { return null; }
}
