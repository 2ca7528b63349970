package sailpoint.connector;

import sailpoint.tools.Message;

/** The application could not be reached. */
public class ConnectionFailedException extends ConnectorException {
    public ConnectionFailedException() {}
    public ConnectionFailedException(String message) {}
    public ConnectionFailedException(Throwable t) {}
    public ConnectionFailedException(String message, Throwable t) {}
    public ConnectionFailedException(Message message) {}
    public ConnectionFailedException(Message message, Throwable t) {}
    public ConnectionFailedException(String error, String suggestion, Throwable t) {}
}
