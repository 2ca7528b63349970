package sailpoint.connector;

import sailpoint.object.Application;
import sailpoint.tools.GeneralException;

/** Makes the connector of an application. */
public class ConnectorFactory {
    public ConnectorFactory() {}
    public static Connector getConnector(Application applicationToClone, String instance)
            throws GeneralException { return null; }
    public static Application getApplication(Application originalApp) throws GeneralException { return null; }
}
