package sailpoint.tools;

/** The checked exception that most of the API throws. */
public class GeneralException extends AbstractLocalizableException {
    public GeneralException() {}
    public GeneralException(String message) {}
    public GeneralException(String message, Throwable t) {}
    public GeneralException(Throwable t) {}
    public GeneralException(Message message) {}
    public GeneralException(Message message, Throwable t) {}
}
