package sailpoint.object;

import java.util.Date;
import java.util.List;

/** A named map of product settings. */
public class Configuration extends SailPointObject implements Cloneable {
    public static final String OBJ_NAME = "SystemConfiguration";
    public static final String SERVER_ROOT_PATH = "serverRootPath";
    public static final String LCM_REQUIRE_PASSWORD_IDENTITY_CREATE = "lcmRequirePasswordIdentityCreate";
    public static final String NUM_AUTH_QUESTION_ANSWERS_REQUIRED = "numAuthQuestionAnswersRequired";
    public static final String REPORT_COMPLETION_EMAIL_TEMPLATE = "reportCompletionEmailTemplate";
    public static final String TASK_COMPLETION_EMAIL_NOTIFY = "taskCompletionEmailNotify";
    public static final String TASK_COMPLETION_RECIPIENTS = "taskCompletionEmailRecipients";
    public static final String TASK_COMPLETION_EMAIL_TEMPLATE = "taskCompletionEmailTemplate";
    public static final String DEFAULT_TASK_COMPLETION_EMAIL_TEMPLATE = "Task Status";
    public static final String ATT_CEF_LINK_ATTRIBUTE_NAME = "cefLinkAttributeName";
    public static final String ATT_CEF_USER_NAME = "cefUserName";

    public Configuration() {}
    public Attributes<String, Object> getAttributes() { return null; }
    public void setAttributes(Attributes<String, Object> a) {}
    public boolean decache(String className) { return false; }
    public static Configuration getSystemConfig() { return null; }
    public Object get(String name) { return null; }
    public boolean containsKey(String key) { return false; }
    public void put(String name, Object value) {}
    public void put(String name, int value) {}
    public String getString(String name) { return null; }
    public int getInt(String name) { return 0; }
    public long getLong(String name) { return 0; }
    public boolean getBoolean(String name) { return false; }
    public boolean getBoolean(String name, boolean dflt) { return false; }
    public Date getDate(String name) { return null; }
    public List getList(String name) { return null; }
    public List<String> getStringList(String name) { return null; }
    public void remove(String name) {}
    public boolean containsAttribute(String name) { return false; }
    public Object clone() throws CloneNotSupportedException { return null; }
}
