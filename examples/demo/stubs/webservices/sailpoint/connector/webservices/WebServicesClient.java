package sailpoint.connector.webservices;

import java.util.List;
import java.util.Map;

/** Makes further HTTP calls from a web services rule. */
public class WebServicesClient {
    public void configure(Map<String, String> arguments) throws Exception {}
    public String executeGet(String url, Map<String, String> headers, List<String> allowedStatuses)
            throws Exception { return null; }
    public String executePost(String url, Object payload, Map<String, String> headers, List<String> allowedStatuses)
            throws Exception { return null; }
}
