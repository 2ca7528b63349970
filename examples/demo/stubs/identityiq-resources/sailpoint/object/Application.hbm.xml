<?xml version="1.0"?>
<!DOCTYPE hibernate-mapping PUBLIC "-//Hibernate/Hibernate Mapping DTD//EN"
  "http://www.hibernate.org/dtd/hibernate-mapping-3.0.dtd" [
  <!ENTITY SailPointObject SYSTEM "classpath://sailpoint/object/SailPointObject.hbm.xml">
]>
<hibernate-mapping>
  <class name="sailpoint.object.Application">
    &SailPointObject;
    <property name="extended1" type="string" length="450" index="spt_app_extended1_ci"/>
    <property name="extended2" type="string" length="450"/>
    <property name="extended3" type="string" length="450"/>
    <property name="extended4" type="string" length="450"/>
    <property name="name" type="string" length="128" not-null="true" index="spt_application_name"/>
    <property name="proxiedName" type="string" length="128" index="spt_app_proxied_name"/>
    <property name="cluster" column="app_cluster" type="string" length="255" index="spt_application_cluster"/>
    <property name="icon" type="string" length="255"/>
    <property name="connector" type="string" length="255"/>
    <property name="type" type="string" length="255"/>
    <property name="featuresString" type="string" length="512"/>
    <property name="aggregationTypes" type="string" length="128"/>
    <property name="profileClass" type="string" length="255"/>
    <property name="authenticationResource" type="boolean"/>
    <property name="caseInsensitive" type="boolean"/>
    <property name="authoritative" type="boolean" index="spt_application_authoritative"/>
    <property name="maintenanceExpiration" type="long"/>
    <property name="logical" type="boolean" index="spt_application_logical"/>
    <property name="supportsProvisioning" type="boolean" index="spt_application_provisioning"/>
    <property name="supportsAuthenticate" type="boolean" index="spt_application_authenticate"/>
    <property name="supportsAccountOnly" type="boolean" index="spt_application_acct_only"/>
    <property name="supportsAdditionalAccounts" type="boolean" index="spt_application_addt_acct"/>
    <property name="noAggregation" type="boolean" index="spt_application_no_agg"/>
    <property name="syncProvisioning" type="boolean" index="spt_app_sync_provisioning"/>
    <property name="attributes" type="sailpoint.persistence.XmlType"/>
    <property name="templates" type="sailpoint.persistence.XmlType"/>
    <property name="provisioningForms" type="sailpoint.persistence.XmlType"/>
    <property name="provisioningConfig" type="sailpoint.persistence.XmlType"/>
    <property name="managesOtherApps" type="boolean" not-null="true" index="spt_application_mgd_apps"/>
    <many-to-one name="managedAttributeCustomizationRule" column="managed_attr_customize_rule" class="sailpoint.object.Rule"/>
    <many-to-one name="proxy" class="sailpoint.object.Application"/>
    <many-to-one name="correlationRule" class="sailpoint.object.Rule"/>
    <many-to-one name="creationRule" class="sailpoint.object.Rule"/>
    <many-to-one name="managerCorrelationRule" class="sailpoint.object.Rule"/>
    <many-to-one name="customizationRule" class="sailpoint.object.Rule"/>
    <many-to-one name="accountCorrelationConfig" class="sailpoint.object.CorrelationConfig"/>
    <many-to-one name="scorecard" class="sailpoint.object.ApplicationScorecard"/>
    <many-to-one name="targetSource" class="sailpoint.object.TargetSource"/>
    <bag name="schemas" inverse="true">
      <key column="application"/>
      <one-to-many class="sailpoint.object.Schema"/>
    </bag>
  </class>
</hibernate-mapping>
