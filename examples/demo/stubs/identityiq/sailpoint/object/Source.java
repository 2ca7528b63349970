package sailpoint.object;

/** Where a change came from. */
public enum Source {
    Unknown, UI, @Deprecated ARM, LCM, Batch, PAM, CAM, RapidSetup, AccPack, WebService, Task,
    Aggregation, TargetAggregation, Workflow, Rule, Certification, PolicyViolation, RoleChangePropagation,
    GroupManagement, IdentityRefresh, AttributeSync, AttributeSyncIdentityRefresh, PasswordInterceptor
}
