package sailpoint.object;

import java.util.Date;

/** What an account and its snapshot share. */
public interface LinkInterface {
    String getId();
    String getDisplayName();
    String getNativeIdentity();
    String getInstance();
    String getApplicationName();
    String getDisplayableName();
    Date getLastRefresh();
    Attributes<String, Object> getAttributes();
}
