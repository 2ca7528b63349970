package sailpoint.object;

import java.util.Locale;

/** Has a description for each language. */
public interface Describable {
    String getDescription(String locale);
    String getDescription(Locale locale);
}
