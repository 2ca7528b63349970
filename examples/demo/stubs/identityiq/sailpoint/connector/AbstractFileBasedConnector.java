package sailpoint.connector;

import sailpoint.object.Application;

/** What the connectors that read files share. */
public abstract class AbstractFileBasedConnector extends AbstractConnector {
    public AbstractFileBasedConnector(Application application) { super((Application) null); }
}
