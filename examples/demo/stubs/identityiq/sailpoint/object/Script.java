package sailpoint.object;

/** A script that stands inside another object. */
public class Script {
    public Script() {}
    public Script(String src) {}
    public Script(Script src) {}
    public String getLanguage() { return null; }
    public void setLanguage(String language) {}
    public String getSource() { return null; }
    public void setSource(String source) {}
}
