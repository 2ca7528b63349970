package sailpoint.object;

import java.util.Date;

/** One piece of background work. */
public class Request extends TaskItem implements Cloneable {
    public Request() {}
    public Request(RequestDefinition def) {}
    public RequestDefinition getDefinition() { return null; }
    public void setDefinition(RequestDefinition def) {}
    public String getString1() { return null; }
    public void setString1(String string1) {}
    public TaskResult getTaskResult() { return null; }
    public void setTaskResult(TaskResult result) {}
    public void setEventDate(Date d) {}
    public Date getEventDate() { return null; }
}
