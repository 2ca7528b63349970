package sailpoint.connector;

import sailpoint.tools.AbstractLocalizableException;
import sailpoint.tools.Message;

/** A connector failed. */
public class ConnectorException extends AbstractLocalizableException {
    public ConnectorException() {}
    public ConnectorException(String message) {}
    public ConnectorException(Throwable t) {}
    public ConnectorException(String message, Throwable t) {}
    public ConnectorException(Message message) {}
    public ConnectorException(Message message, Throwable t) {}
    public ConnectorException(Throwable t, String errorCode) {}
    public ConnectorException(String error, String suggestion, Throwable t) {}
}
