package sailpoint.connector;

/** The application has no schema for an object type. */
public class SchemaNotDefinedException extends ConnectorException {
    public SchemaNotDefinedException() {}
    public SchemaNotDefinedException(String message) {}
    public SchemaNotDefinedException(Throwable t) {}
    public SchemaNotDefinedException(String message, Throwable t) {}
    public SchemaNotDefinedException(String error, String suggestion, Throwable t) {}
}
