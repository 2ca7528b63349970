package sailpoint.task;

import sailpoint.api.SailPointContext;
import sailpoint.object.TaskExecutor;
import sailpoint.object.TaskResult;
import sailpoint.tools.GeneralException;

/** The base class for a task of one's own. */
public abstract class AbstractTaskExecutor implements TaskExecutor {
    public AbstractTaskExecutor() {}
    public void updateProgress(SailPointContext ctx, TaskResult result, String progressString)
            throws GeneralException {}
    public void updateProgress(SailPointContext ctx, TaskResult result, String progressString, int percentComplete)
            throws GeneralException {}
}
