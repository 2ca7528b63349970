package sailpoint.connector.webservices;

import java.util.Map;

/** One HTTP call of the web services connector. */
public class EndPoint {
    public String getFullUrl() { return null; }
    public void setFullUrl(String url) {}
    public String getContextUrl() { return null; }
    public void setContextUrl(String url) {}
    public String getHttpMethodType() { return null; }
    public String getOperationType() { return null; }
    public Map<String, Object> getBody() { return null; }
    public void setBody(Map<String, Object> body) {}
    public Map<String, String> getHeader() { return null; }
    public void setHeader(Map<String, String> header) {}
    public void addHeader(String name, String value) {}
}
