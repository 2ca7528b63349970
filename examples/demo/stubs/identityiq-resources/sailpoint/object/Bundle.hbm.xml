<?xml version="1.0"?>
<!DOCTYPE hibernate-mapping PUBLIC "-//Hibernate/Hibernate Mapping DTD//EN"
  "http://www.hibernate.org/dtd/hibernate-mapping-3.0.dtd" [
  <!ENTITY SailPointObject SYSTEM "classpath://sailpoint/object/SailPointObject.hbm.xml">
]>
<hibernate-mapping>
  <class name="sailpoint.object.Bundle">
    &SailPointObject;
    <property name="extended1" type="string" length="450" index="spt_bundle_extended1_ci"/>
    <property name="extended2" type="string" length="450"/>
    <property name="extended3" type="string" length="450"/>
    <property name="extended4" type="string" length="450"/>
    <property name="name" type="string" length="128" not-null="true" index="spt_bundle_name"/>
    <property name="displayName" type="string" length="128"/>
    <property name="displayableName" type="string" length="128" index="spt_bundle_dispname_ci"/>
    <property name="disabled" type="boolean" index="spt_bundle_disabled"/>
    <property name="riskScoreWeight" type="integer"/>
    <property name="activityConfig" type="sailpoint.persistence.XmlType"/>
    <property name="miningStatistics" type="sailpoint.persistence.XmlType"/>
    <property name="attributes" type="sailpoint.persistence.XmlType"/>
    <property name="type" type="string" length="128" index="spt_bundle_type"/>
    <property name="selector" type="sailpoint.persistence.XmlType"/>
    <property name="provisioningPlan" type="sailpoint.persistence.XmlType"/>
    <property name="templates" type="sailpoint.persistence.XmlType"/>
    <property name="provisioningForms" type="sailpoint.persistence.XmlType"/>
    <property name="orProfiles" type="boolean"/>
    <property name="activationDate" type="sailpoint.persistence.DateType"/>
    <property name="deactivationDate" type="sailpoint.persistence.DateType"/>
    <property name="pendingDelete" type="boolean"/>
    <property name="iiqElevatedAccess" type="boolean" not-null="true"/>
    <many-to-one name="joinRule" class="sailpoint.object.Rule"/>
    <many-to-one name="pendingWorkflow" class="sailpoint.object.WorkflowCase"/>
    <many-to-one name="roleIndex" class="sailpoint.object.RoleIndex"/>
    <many-to-one name="scorecard" class="sailpoint.object.RoleScorecard"/>
    <list name="inheritance" table="bundleChildren">
      <key column="bundle"/>
      <list-index column="idx"/>
      <many-to-many class="sailpoint.object.Bundle" column="child"/>
    </list>
    <list name="requirements" table="bundleRequirements">
      <key column="bundle"/>
      <list-index column="idx"/>
      <many-to-many class="sailpoint.object.Bundle" column="child"/>
    </list>
    <list name="permits" table="bundlePermits">
      <key column="bundle"/>
      <list-index column="idx"/>
      <many-to-many class="sailpoint.object.Bundle" column="child"/>
    </list>
    <bag name="profiles" inverse="true">
      <key column="bundle_id"/>
      <one-to-many class="sailpoint.object.Profile"/>
    </bag>
  </class>
</hibernate-mapping>
