-- Stand-in for the iiq-ground demo: ten of the tables of IdentityIQ. Do not use it for a real install.

create table identityiq.spt_application (
    id varchar(32) not null,
    created bigint,
    modified bigint,
    significant_modified bigint,
    assigned_scope_path varchar(450),
    extended1 varchar(450),
    extended2 varchar(450),
    extended3 varchar(450),
    extended4 varchar(450),
    name varchar(128) not null,
    proxied_name varchar(128),
    app_cluster varchar(255),
    icon varchar(255),
    connector varchar(255),
    type varchar(255),
    features_string varchar(512),
    aggregation_types varchar(128),
    profile_class varchar(255),
    authentication_resource smallint,
    case_insensitive smallint,
    authoritative smallint,
    maintenance_expiration bigint,
    logical smallint,
    supports_provisioning smallint,
    supports_authenticate smallint,
    supports_account_only smallint,
    supports_additional_accounts smallint,
    no_aggregation smallint,
    sync_provisioning smallint,
    attributes clob(100000000),
    templates clob(100000000),
    provisioning_forms clob(100000000),
    provisioning_config clob(100000000),
    manages_other_apps smallint not null,
    managed_attr_customize_rule varchar(32),
    owner varchar(32),
    assigned_scope varchar(32),
    proxy varchar(32),
    correlation_rule varchar(32),
    creation_rule varchar(32),
    manager_correlation_rule varchar(32),
    customization_rule varchar(32),
    account_correlation_config varchar(32),
    scorecard varchar(32),
    target_source varchar(32),
    name_ci generated always as (upper(name)),
    extended1_ci generated always as (upper(extended1)),
    primary key (id)
) IN identityiq_ts;

create table identityiq.spt_bundle (
    id varchar(32) not null,
    created bigint,
    modified bigint,
    significant_modified bigint,
    assigned_scope_path varchar(450),
    extended1 varchar(450),
    extended2 varchar(450),
    extended3 varchar(450),
    extended4 varchar(450),
    name varchar(128) not null,
    display_name varchar(128),
    displayable_name varchar(128),
    disabled smallint,
    risk_score_weight integer,
    activity_config clob(100000000),
    mining_statistics clob(100000000),
    attributes clob(100000000),
    type varchar(128),
    selector clob(100000000),
    provisioning_plan clob(100000000),
    templates clob(100000000),
    provisioning_forms clob(100000000),
    or_profiles smallint,
    activation_date bigint,
    deactivation_date bigint,
    pending_delete smallint,
    iiq_elevated_access smallint not null,
    owner varchar(32),
    assigned_scope varchar(32),
    join_rule varchar(32),
    pending_workflow varchar(32),
    role_index varchar(32),
    scorecard varchar(32),
    name_ci generated always as (upper(name)),
    displayable_name_ci generated always as (upper(displayable_name)),
    extended1_ci generated always as (upper(extended1)),
    primary key (id)
) IN identityiq_ts;

create table identityiq.spt_custom (
    id varchar(32) not null,
    created bigint,
    modified bigint,
    significant_modified bigint,
    assigned_scope_path varchar(450),
    name varchar(128),
    description varchar(1024),
    attributes clob(100000000),
    owner varchar(32),
    assigned_scope varchar(32),
    name_ci generated always as (upper(name)),
    primary key (id)
) IN identityiq_ts;

create table identityiq.spt_database_version (
    name varchar(255) not null,
    system_version varchar(128),
    schema_version varchar(128),
    primary key (name)
) IN identityiq_ts;

create table identityiq.spt_identity (
    id varchar(32) not null,
    created bigint,
    modified bigint,
    significant_modified bigint,
    assigned_scope_path varchar(450),
    extended1 varchar(450),
    extended2 varchar(450),
    extended3 varchar(450),
    extended4 varchar(450),
    extended5 varchar(450),
    extended6 varchar(450),
    extended7 varchar(450),
    extended8 varchar(450),
    extended9 varchar(450),
    extended10 varchar(450),
    name varchar(128) not null,
    description varchar(1024),
    protected smallint,
    needs_refresh smallint,
    iiqlock varchar(128),
    attributes clob(100000000),
    display_name varchar(128),
    firstname varchar(128),
    lastname varchar(128),
    email varchar(128),
    manager_status smallint,
    inactive smallint,
    last_login bigint,
    last_refresh bigint,
    password varchar(450),
    password_expiration bigint,
    password_history varchar(2000),
    bundle_summary varchar(2000),
    assigned_role_summary varchar(2000),
    correlated smallint,
    correlated_overridden smallint,
    type varchar(128),
    software_version varchar(128),
    auth_lock_start bigint,
    failed_auth_question_attempts integer,
    failed_login_attempts integer,
    controls_assigned_scope smallint,
    certifications clob(100000000),
    activity_config clob(100000000),
    preferences clob(100000000),
    attribute_meta_data clob(100000000),
    workgroup smallint,
    owner varchar(32),
    assigned_scope varchar(32),
    extended_identity1 varchar(32),
    extended_identity2 varchar(32),
    extended_identity3 varchar(32),
    extended_identity4 varchar(32),
    extended_identity5 varchar(32),
    manager varchar(32),
    administrator varchar(32),
    scorecard varchar(32),
    uipreferences varchar(32),
    name_ci generated always as (upper(name)),
    software_version_ci generated always as (upper(software_version)),
    type_ci generated always as (upper(type)),
    email_ci generated always as (upper(email)),
    lastname_ci generated always as (upper(lastname)),
    firstname_ci generated always as (upper(firstname)),
    display_name_ci generated always as (upper(display_name)),
    extended5_ci generated always as (upper(extended5)),
    extended4_ci generated always as (upper(extended4)),
    extended3_ci generated always as (upper(extended3)),
    extended2_ci generated always as (upper(extended2)),
    extended1_ci generated always as (upper(extended1)),
    primary key (id)
) IN identityiq_ts;

create table identityiq.spt_identity_assigned_roles (
    identity_id varchar(32) not null,
    idx integer not null,
    bundle varchar(32) not null,
    primary key (identity_id, idx)
) IN identityiq_ts;

create table identityiq.spt_identity_entitlement (
    id varchar(32) not null,
    created bigint,
    modified bigint,
    significant_modified bigint,
    owner varchar(32),
    start_date bigint,
    end_date bigint,
    attributes clob(100000000),
    name varchar(255),
    value varchar(450),
    annotation varchar(450),
    display_name varchar(255),
    native_identity varchar(450),
    instance varchar(128),
    application varchar(32),
    identity_id varchar(32) not null,
    aggregation_state varchar(255),
    source varchar(64),
    assigned smallint,
    allowed smallint,
    granted_by_role smallint,
    assigner varchar(128),
    assignment_id varchar(64),
    assignment_note varchar(1024),
    type varchar(255),
    request_item varchar(32),
    pending_request_item varchar(32),
    certification_item varchar(32),
    pending_certification_item varchar(32),
    source_ci generated always as (upper(source)),
    value_ci generated always as (upper(value)),
    instance_ci generated always as (upper(instance)),
    native_identity_ci generated always as (upper(native_identity)),
    name_ci generated always as (upper(name)),
    primary key (id)
) IN identityiq_ts;

create table identityiq.spt_link (
    id varchar(32) not null,
    created bigint,
    modified bigint,
    significant_modified bigint,
    owner varchar(32),
    assigned_scope_path varchar(450),
    key1 varchar(450),
    key2 varchar(255),
    key3 varchar(255),
    key4 varchar(255),
    extended1 varchar(450),
    extended2 varchar(450),
    extended3 varchar(450),
    extended4 varchar(450),
    extended5 varchar(450),
    uuid varchar(128),
    display_name varchar(128),
    instance varchar(128),
    native_identity varchar(322) not null,
    last_refresh bigint,
    manually_correlated smallint,
    entitlements smallint not null,
    identity_id varchar(32),
    application varchar(32),
    iiq_disabled smallint,
    iiq_locked smallint,
    attributes clob(100000000),
    password_history varchar(2000),
    component_ids varchar(256),
    attribute_meta_data clob(100000000),
    assigned_scope varchar(32),
    display_name_ci generated always as (upper(display_name)),
    extended1_ci generated always as (upper(extended1)),
    key1_ci generated always as (upper(key1)),
    uuid_ci generated always as (upper(uuid)),
    native_identity_ci generated always as (upper(native_identity)),
    primary key (id)
) IN identityiq_ts;

create table identityiq.spt_managed_attribute (
    id varchar(32) not null,
    created bigint,
    modified bigint,
    significant_modified bigint,
    owner varchar(32),
    assigned_scope_path varchar(450),
    extended1 varchar(450),
    extended2 varchar(450),
    extended3 varchar(450),
    purview varchar(128),
    application varchar(32),
    type varchar(255),
    aggregated smallint,
    attribute varchar(322),
    value varchar(450),
    hash varchar(128) not null,
    display_name varchar(450),
    displayable_name varchar(450),
    uuid varchar(128),
    attributes clob(100000000),
    requestable smallint,
    uncorrelated smallint,
    last_refresh bigint,
    last_target_aggregation bigint,
    key1 varchar(128),
    key2 varchar(128),
    key3 varchar(128),
    key4 varchar(128),
    iiq_elevated_access smallint not null,
    assigned_scope varchar(32),
    hash_ci generated always as (upper(hash)),
    key4_ci generated always as (upper(key4)),
    key3_ci generated always as (upper(key3)),
    key2_ci generated always as (upper(key2)),
    key1_ci generated always as (upper(key1)),
    uuid_ci generated always as (upper(uuid)),
    displayable_name_ci generated always as (upper(displayable_name)),
    extended3_ci generated always as (upper(extended3)),
    extended2_ci generated always as (upper(extended2)),
    extended1_ci generated always as (upper(extended1)),
    value_ci generated always as (upper(value)),
    attribute_ci generated always as (upper(attribute)),
    primary key (id)
) IN identityiq_ts;

create table identityiq.spt_rule (
    id varchar(32) not null,
    created bigint,
    modified bigint,
    significant_modified bigint,
    owner varchar(32),
    assigned_scope_path varchar(450),
    name varchar(128) not null,
    description varchar(1024),
    language varchar(255),
    source clob(100000000),
    type varchar(255),
    attributes clob(100000000),
    sig_description clob(8192),
    return_type varchar(255),
    assigned_scope varchar(32),
    name_ci generated always as (upper(name)),
    primary key (id)
) IN identityiq_ts;

create index identityiq.spt_app_proxied_name on identityiq.spt_application (proxied_name);
create index identityiq.spt_application_cluster on identityiq.spt_application (app_cluster);
create index identityiq.spt_application_authoritative on identityiq.spt_application (authoritative);
create index identityiq.spt_application_logical on identityiq.spt_application (logical);
create index identityiq.spt_application_provisioning on identityiq.spt_application (supports_provisioning);
create index identityiq.spt_application_authenticate on identityiq.spt_application (supports_authenticate);
create index identityiq.spt_application_acct_only on identityiq.spt_application (supports_account_only);
create index identityiq.spt_application_addt_acct on identityiq.spt_application (supports_additional_accounts);
create index identityiq.spt_application_no_agg on identityiq.spt_application (no_aggregation);
create index identityiq.spt_app_sync_provisioning on identityiq.spt_application (sync_provisioning);
create index identityiq.spt_application_mgd_apps on identityiq.spt_application (manages_other_apps);
create index identityiq.spt_bundle_disabled on identityiq.spt_bundle (disabled);
create index identityiq.spt_bundle_type on identityiq.spt_bundle (type);
create index identityiq.spt_identity_needs_refresh on identityiq.spt_identity (needs_refresh);
create index identityiq.spt_identity_manager_status on identityiq.spt_identity (manager_status);
create index identityiq.spt_identity_inactive on identityiq.spt_identity (inactive);
create index identityiq.spt_identity_lastRefresh on identityiq.spt_identity (last_refresh);
create index identityiq.spt_identity_correlated on identityiq.spt_identity (correlated);
create index identityiq.spt_identity_isworkgroup on identityiq.spt_identity (workgroup);
create index identityiq.spt_identity_ent_ag_state on identityiq.spt_identity_entitlement (aggregation_state);
create index identityiq.spt_identity_ent_assigned on identityiq.spt_identity_entitlement (assigned);
create index identityiq.spt_identity_ent_allowed on identityiq.spt_identity_entitlement (allowed);
create index identityiq.spt_identity_ent_role_granted on identityiq.spt_identity_entitlement (granted_by_role);
create index identityiq.spt_identity_ent_assgnid on identityiq.spt_identity_entitlement (assignment_id);
create index identityiq.spt_identity_ent_type on identityiq.spt_identity_entitlement (type);
create index identityiq.spt_link_lastRefresh on identityiq.spt_link (last_refresh);
create index identityiq.spt_link_entitlements on identityiq.spt_link (entitlements);
create index identityiq.spt_managed_attr_type on identityiq.spt_managed_attribute (type);
create index identityiq.spt_managed_attr_aggregated on identityiq.spt_managed_attribute (aggregated);
create index identityiq.spt_managed_attr_requestable on identityiq.spt_managed_attribute (requestable);
create index identityiq.spt_managed_attr_last_tgt_agg on identityiq.spt_managed_attribute (last_target_aggregation);
create index identityiq.spt_managed_modified on identityiq.spt_managed_attribute (modified);
create index identityiq.spt_managed_created on identityiq.spt_managed_attribute (created);
create index identityiq.spt_managed_comp on identityiq.spt_managed_attribute (application, type, attribute_ci, value_ci);
create index identityiq.spt_application_created on identityiq.spt_application (created);
create index identityiq.spt_application_modified on identityiq.spt_application (modified);
create index identityiq.spt_ident_entit_comp_name on identityiq.spt_identity_entitlement (identity_id, name_ci);
create index identityiq.spt_identity_entitlement_comp on identityiq.spt_identity_entitlement (identity_id, application, native_identity_ci, instance_ci);
create index identityiq.spt_appidcomposite on identityiq.spt_link (application, native_identity_ci);
create index identityiq.spt_uuidcomposite on identityiq.spt_link (application, uuid_ci);
create index identityiq.spt_bundle_modified on identityiq.spt_bundle (modified);
create index identityiq.spt_bundle_created on identityiq.spt_bundle (created);
create index identityiq.spt_identity_modified on identityiq.spt_identity (modified);
create index identityiq.spt_identity_created on identityiq.spt_identity (created);
create index identityiq.spt_app_extended1_ci on identityiq.spt_application (extended1_ci);
create index identityiq.spt_application_name on identityiq.spt_application (name_ci);
create index identityiq.spt_bundle_extended1_ci on identityiq.spt_bundle (extended1_ci);
create index identityiq.spt_bundle_dispname_ci on identityiq.spt_bundle (displayable_name_ci);
create index identityiq.spt_bundle_name on identityiq.spt_bundle (name_ci);
create index identityiq.spt_custom_name on identityiq.spt_custom (name);
create index identityiq.spt_custom_name_csi on identityiq.spt_custom (name_ci);
create index identityiq.spt_identity_extended1_ci on identityiq.spt_identity (extended1_ci);
create index identityiq.spt_identity_displayName_ci on identityiq.spt_identity (display_name_ci);
create index identityiq.spt_identity_firstname_ci on identityiq.spt_identity (firstname_ci);
create index identityiq.spt_identity_lastname_ci on identityiq.spt_identity (lastname_ci);
create index identityiq.spt_identity_email_ci on identityiq.spt_identity (email_ci);
create index identityiq.spt_identity_type_ci on identityiq.spt_identity (type_ci);
create index identityiq.spt_identity_sw_version_ci on identityiq.spt_identity (software_version_ci);
create index identityiq.spt_identity_name on identityiq.spt_identity (name_ci);
create index identityiq.spt_identity_ent_name_ci on identityiq.spt_identity_entitlement (name_ci);
create index identityiq.spt_identity_ent_value_ci on identityiq.spt_identity_entitlement (value_ci);
create index identityiq.spt_identity_ent_nativeid_ci on identityiq.spt_identity_entitlement (native_identity_ci);
create index identityiq.spt_identity_ent_instance_ci on identityiq.spt_identity_entitlement (instance_ci);
create index identityiq.spt_identity_ent_source_ci on identityiq.spt_identity_entitlement (source_ci);
create index identityiq.spt_link_extended1_ci on identityiq.spt_link (extended1_ci);
create index identityiq.spt_link_dispname_ci on identityiq.spt_link (display_name_ci);
create index identityiq.spt_link_nativeIdentity_ci on identityiq.spt_link (native_identity_ci);
create index identityiq.spt_managed_attr_extended1_ci on identityiq.spt_managed_attribute (extended1_ci);
create index identityiq.spt_managed_attr_attr_ci on identityiq.spt_managed_attribute (attribute_ci);
create index identityiq.spt_managed_attr_value_ci on identityiq.spt_managed_attribute (value_ci);
create index identityiq.spt_managed_attr_dispname_ci on identityiq.spt_managed_attribute (displayable_name_ci);
create index identityiq.spt_managed_attr_uuid_ci on identityiq.spt_managed_attribute (uuid_ci);
create index identityiq.spt_ma_key2_ci on identityiq.spt_managed_attribute (key2_ci);
create index identityiq.spt_ma_key3_ci on identityiq.spt_managed_attribute (key3_ci);
create index identityiq.spt_ma_key4_ci on identityiq.spt_managed_attribute (key4_ci);
create index identityiq.spt_managed_attribute_hash on identityiq.spt_managed_attribute (hash_ci);
create index identityiq.spt_rule_name on identityiq.spt_rule (name_ci);

alter table identityiq.spt_application add constraint uk_application_name
    unique (name);
alter table identityiq.spt_bundle add constraint uk_bundle_name
    unique (name);
alter table identityiq.spt_identity add constraint uk_identity_name
    unique (name);
alter table identityiq.spt_managed_attribute add constraint uk_managed_attribute_hash
    unique (hash);
alter table identityiq.spt_rule add constraint uk_rule_name
    unique (name);
alter table identityiq.spt_application add constraint fk_app_owner
    foreign key (owner) references identityiq.spt_identity;
alter table identityiq.spt_application add constraint fk_app_proxy
    foreign key (proxy) references identityiq.spt_application;
alter table identityiq.spt_application add constraint fk_app_correlation_rule
    foreign key (correlation_rule) references identityiq.spt_rule;
alter table identityiq.spt_application add constraint fk_app_creation_rule
    foreign key (creation_rule) references identityiq.spt_rule;
alter table identityiq.spt_application add constraint fk_app_manager_correlation_rule
    foreign key (manager_correlation_rule) references identityiq.spt_rule;
alter table identityiq.spt_application add constraint fk_app_customization_rule
    foreign key (customization_rule) references identityiq.spt_rule;
alter table identityiq.spt_application add constraint fk_app_managed_attr_customize_rule
    foreign key (managed_attr_customize_rule) references identityiq.spt_rule;
alter table identityiq.spt_bundle add constraint fk_bundle_owner
    foreign key (owner) references identityiq.spt_identity;
alter table identityiq.spt_bundle add constraint fk_bundle_join_rule
    foreign key (join_rule) references identityiq.spt_rule;
alter table identityiq.spt_custom add constraint fk_custom_owner
    foreign key (owner) references identityiq.spt_identity;
alter table identityiq.spt_identity add constraint fk_identity_owner
    foreign key (owner) references identityiq.spt_identity;
alter table identityiq.spt_identity add constraint fk_identity_extended_identity1
    foreign key (extended_identity1) references identityiq.spt_identity;
alter table identityiq.spt_identity add constraint fk_identity_extended_identity2
    foreign key (extended_identity2) references identityiq.spt_identity;
alter table identityiq.spt_identity add constraint fk_identity_extended_identity3
    foreign key (extended_identity3) references identityiq.spt_identity;
alter table identityiq.spt_identity add constraint fk_identity_extended_identity4
    foreign key (extended_identity4) references identityiq.spt_identity;
alter table identityiq.spt_identity add constraint fk_identity_extended_identity5
    foreign key (extended_identity5) references identityiq.spt_identity;
alter table identityiq.spt_identity add constraint fk_identity_manager
    foreign key (manager) references identityiq.spt_identity;
alter table identityiq.spt_identity add constraint fk_identity_administrator
    foreign key (administrator) references identityiq.spt_identity;
alter table identityiq.spt_identity_assigned_roles add constraint fk_assigned_roles_bundle
    foreign key (bundle) references identityiq.spt_bundle;
alter table identityiq.spt_identity_assigned_roles add constraint fk_assigned_roles_identity_id
    foreign key (identity_id) references identityiq.spt_identity;
alter table identityiq.spt_identity_entitlement add constraint fk_ident_ent_owner
    foreign key (owner) references identityiq.spt_identity;
alter table identityiq.spt_identity_entitlement add constraint fk_ident_ent_application
    foreign key (application) references identityiq.spt_application;
alter table identityiq.spt_identity_entitlement add constraint fk_ident_ent_identity_id
    foreign key (identity_id) references identityiq.spt_identity;
alter table identityiq.spt_link add constraint fk_link_owner
    foreign key (owner) references identityiq.spt_identity;
alter table identityiq.spt_link add constraint fk_link_identity_id
    foreign key (identity_id) references identityiq.spt_identity;
alter table identityiq.spt_link add constraint fk_link_application
    foreign key (application) references identityiq.spt_application;
alter table identityiq.spt_managed_attribute add constraint fk_managed_attr_owner
    foreign key (owner) references identityiq.spt_identity;
alter table identityiq.spt_managed_attribute add constraint fk_managed_attr_application
    foreign key (application) references identityiq.spt_application;
alter table identityiq.spt_rule add constraint fk_rule_owner
    foreign key (owner) references identityiq.spt_identity;
