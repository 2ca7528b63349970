package sailpoint.api;

import sailpoint.object.Application;
import sailpoint.object.Identity;
import sailpoint.object.Link;
import sailpoint.tools.GeneralException;

/** Makes passwords that satisfy a policy. */
public class PasswordGenerator {
    public PasswordGenerator(SailPointContext context) throws GeneralException {}
    public String generatePassword(Link link) throws GeneralException { return null; }
    public String generatePassword(Identity identity, Application app) throws GeneralException { return null; }
    public String generatePassword() throws GeneralException { return null; }
}
