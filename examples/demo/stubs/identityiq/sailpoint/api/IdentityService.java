package sailpoint.api;

import java.util.List;
import java.util.Map;
import sailpoint.object.Application;
import sailpoint.object.Identity;
import sailpoint.object.Link;
import sailpoint.object.QueryOptions;
import sailpoint.object.ResourceObject;
import sailpoint.tools.GeneralException;

/** Looks up an identity's accounts without loading all of them. */
public class IdentityService {
    public IdentityService(SailPointContext ctx) {}
    public int countLinks(Identity identity) throws GeneralException { return 0; }
    public int countLinks(Identity identity, Application application) throws GeneralException { return 0; }

    /** Loads some of an identity's accounts. */
    public List<Link> getLinks(Identity identity, int start, int limit) throws GeneralException { return null; }

    /** Loads some of an identity's accounts. */
    public List<Link> getLinks(Identity identity, Application application, String instance)
            throws GeneralException { return null; }

    /** Loads some of an identity's accounts. */
    public List<Link> getLinks(Identity identity, Application application) throws GeneralException { return null; }

    /** Loads some of an identity's accounts. */
    public List<Link> getLinks(Identity identity, List<Application> apps, String instance)
            throws GeneralException { return null; }

    public Link getLink(Identity identity, Application application, ResourceObject obj)
            throws GeneralException { return null; }
    public Link getLink(Identity identity, Application application, String instance, String nativeIdentity)
            throws GeneralException { return null; }
    public Link getLink(Identity identity, Application application, String instance, String nativeIdentity, String uuid)
            throws GeneralException { return null; }
    public static QueryOptions getDelegationRecipientSuggestQueryOptions(SailPointContext context,
            String certificationItemId, String query) throws GeneralException { return null; }

    public Link getLinkById(Identity identity, String id) throws GeneralException { return null; }
    public List<Identity> getSubordinatesWithViolations(Identity manager) { return null; }
    public List<Identity> getIdentitiesWithViolationsOwnedByIdentity(Identity owner) { return null; }
    public QueryOptions getIdentitySuggestQueryOptions(Map<String, ?> requestParams, Identity loggedInUser) throws GeneralException { return null; }
    public Identity getIdentityFromIdOrName(String id, String name) throws GeneralException { return null; }
    public Identity getIdentityFromPolicyViolation(String policyViolationId) throws GeneralException { return null; }
}
