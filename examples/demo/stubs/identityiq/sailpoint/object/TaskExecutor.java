package sailpoint.object;

import sailpoint.api.SailPointContext;

/** The code behind a task. */
public interface TaskExecutor extends BaseExecutor {
    /** Does the work of one run. */
    void execute(SailPointContext context, TaskSchedule schedule, TaskResult result, Attributes<String, Object> args)
            throws Exception;
}
