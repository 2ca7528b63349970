<?xml version="1.0"?>
<!DOCTYPE hibernate-mapping PUBLIC "-//Hibernate/Hibernate Mapping DTD//EN"
  "http://www.hibernate.org/dtd/hibernate-mapping-3.0.dtd" [
  <!ENTITY SailPointObject SYSTEM "classpath://sailpoint/object/SailPointObject.hbm.xml">
  <!ENTITY IdentityExtended SYSTEM "classpath://sailpoint/object/IdentityExtended.hbm.xml">
]>
<hibernate-mapping>
  <class name="sailpoint.object.Identity">
    &SailPointObject;
    &IdentityExtended;
    <property name="name" type="string" length="128" not-null="true" index="spt_identity_name"/>
    <property name="description" type="string" length="1024"/>
    <property name="protected" type="boolean"/>
    <property name="needsRefresh" type="boolean" index="spt_identity_needs_refresh"/>
    <property name="lock" column="iiqlock" type="string" length="128"/>
    <property name="attributes" type="sailpoint.persistence.XmlType"/>
    <property name="displayName" type="string" length="128" index="spt_identity_displayName_ci"/>
    <property name="firstname" type="string" length="128" index="spt_identity_firstname_ci"/>
    <property name="lastname" type="string" length="128" index="spt_identity_lastname_ci"/>
    <property name="email" type="string" length="128" index="spt_identity_email_ci"/>
    <property name="managerStatus" type="boolean" index="spt_identity_manager_status"/>
    <property name="inactive" type="boolean" index="spt_identity_inactive"/>
    <property name="lastLogin" type="sailpoint.persistence.DateType"/>
    <property name="lastRefresh" type="sailpoint.persistence.DateType" index="spt_identity_lastRefresh"/>
    <property name="password" type="string" length="450"/>
    <property name="passwordExpiration" type="sailpoint.persistence.DateType"/>
    <property name="passwordHistory" type="string" length="2000"/>
    <property name="bundleSummary" type="string" length="2000"/>
    <property name="assignedRoleSummary" type="string" length="2000"/>
    <property name="correlated" type="boolean" index="spt_identity_correlated"/>
    <property name="correlatedOverridden" type="boolean"/>
    <property name="type" type="string" length="128" index="spt_identity_type_ci"/>
    <property name="softwareVersion" type="string" length="128" index="spt_identity_sw_version_ci"/>
    <property name="authLockStart" type="sailpoint.persistence.DateType"/>
    <property name="failedAuthQuestionAttempts" type="integer"/>
    <property name="failedLoginAttempts" type="integer"/>
    <property name="controlsAssignedScope" type="boolean"/>
    <property name="certifications" type="sailpoint.persistence.XmlType"/>
    <property name="activityConfig" type="sailpoint.persistence.XmlType"/>
    <property name="preferences" type="sailpoint.persistence.XmlType"/>
    <property name="attributeMetaData" type="sailpoint.persistence.XmlType"/>
    <property name="workgroup" type="boolean" index="spt_identity_isworkgroup"/>
    <many-to-one name="manager" class="sailpoint.object.Identity"/>
    <many-to-one name="administrator" class="sailpoint.object.Identity"/>
    <many-to-one name="scorecard" class="sailpoint.object.Scorecard"/>
    <many-to-one name="UIPreferences" column="uipreferences" class="sailpoint.object.UIPreferences"/>
    <bag name="links" inverse="true">
      <key column="identity_id"/>
      <one-to-many class="sailpoint.object.Link"/>
    </bag>
    <bag name="identityEntitlements" inverse="true">
      <key column="identity_id"/>
      <one-to-many class="sailpoint.object.IdentityEntitlement"/>
    </bag>
    <list name="assignedRoles" table="identityAssignedRoles">
      <key column="identity_id"/>
      <list-index column="idx"/>
      <many-to-many class="sailpoint.object.Bundle" column="bundle"/>
    </list>
    <list name="bundles" table="identityBundles">
      <key column="identity_id"/>
      <list-index column="idx"/>
      <many-to-many class="sailpoint.object.Bundle" column="bundle"/>
    </list>
    <list name="workgroups" table="identityWorkgroups">
      <key column="identity_id"/>
      <list-index column="idx"/>
      <many-to-many class="sailpoint.object.Identity" column="workgroup"/>
    </list>
    <list name="capabilities" table="identityCapabilities">
      <key column="identity_id"/>
      <list-index column="idx"/>
      <many-to-many class="sailpoint.object.Capability" column="capability_id"/>
    </list>
  </class>
</hibernate-mapping>
