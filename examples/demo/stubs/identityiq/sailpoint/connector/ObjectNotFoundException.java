package sailpoint.connector;

import sailpoint.tools.Message;

/** The application has no such object. */
public class ObjectNotFoundException extends ConnectorException {
    public ObjectNotFoundException() {}
    public ObjectNotFoundException(String message) {}
    public ObjectNotFoundException(Throwable t) {}
    public ObjectNotFoundException(String message, Throwable t) {}
    public ObjectNotFoundException(Message message) {}
    public ObjectNotFoundException(Message message, Throwable t) {}
    public ObjectNotFoundException(String error, String suggestion, Throwable t) {}
}
