package sailpoint.object;

/** Records that a role was given to an identity. */
public class RoleAssignment extends Assignment {
    public RoleAssignment() {}
    public RoleAssignment(String id, String name) {}
    public RoleAssignment(Bundle b) {}
    public RoleAssignment(Bundle b, String assigner, String source) {}
    public RoleAssignment(Bundle b, String assigner, Source source) {}
    public RoleAssignment(String id, String assigner, String source) {}
    public RoleAssignment(String id, String assigner, String source, String assignmentId) {}
    public RoleAssignment(String id, String assigner, Source source) {}
    public void setRoleName(String s) {}
    public String getRoleName() { return null; }
    public void setComments(String s) {}
    public String getComments() { return null; }

    @Deprecated
    public void setId(String s) {}

    @Deprecated
    public String getId() { return null; }

    @Deprecated
    public void setName(String s) {}

    @Deprecated
    public String getName() { return null; }
}
