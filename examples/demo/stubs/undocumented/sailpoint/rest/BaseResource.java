package sailpoint.rest;

import sailpoint.api.SailPointContext;
import sailpoint.object.Identity;
import sailpoint.tools.GeneralException;

/** Gives a REST resource its context and its caller. */
public class BaseResource {
    public SailPointContext getContext() { return null; }
    public Identity getLoggedInUser() throws GeneralException { return null; }
    public String getLoggedInUserName() throws GeneralException { return null; }
}
