package sailpoint.server;

import sailpoint.api.SailPointContext;
import sailpoint.tools.GeneralException;

/** Work that each server repeats at an interval. */
public abstract class Service {
    public String getName() { return null; }
    public int getInterval() { return 0; }
    public void configure(SailPointContext context) throws GeneralException {}
    public void execute(SailPointContext context) throws GeneralException {}
}
