<?xml version="1.0"?>
<!DOCTYPE hibernate-mapping PUBLIC "-//Hibernate/Hibernate Mapping DTD//EN"
  "http://www.hibernate.org/dtd/hibernate-mapping-3.0.dtd" [
  <!ENTITY SailPointObject SYSTEM "classpath://sailpoint/object/SailPointObject.hbm.xml">
]>
<hibernate-mapping>
  <class name="sailpoint.object.Link">
    &SailPointObject;
    <property name="key1" type="string" length="450"/>
    <property name="key2" type="string" length="255"/>
    <property name="key3" type="string" length="255"/>
    <property name="key4" type="string" length="255"/>
    <property name="extended1" type="string" length="450" index="spt_link_extended1_ci"/>
    <property name="extended2" type="string" length="450"/>
    <property name="extended3" type="string" length="450"/>
    <property name="extended4" type="string" length="450"/>
    <property name="extended5" type="string" length="450"/>
    <property name="uuid" type="string" length="128"/>
    <property name="displayName" type="string" length="128" index="spt_link_dispname_ci"/>
    <property name="instance" type="string" length="128"/>
    <property name="nativeIdentity" type="string" length="322" not-null="true" index="spt_link_nativeIdentity_ci"/>
    <property name="lastRefresh" type="sailpoint.persistence.DateType" index="spt_link_lastRefresh"/>
    <property name="lastTargetAggregation" type="sailpoint.persistence.DateType"/>
    <property name="manuallyCorrelated" type="boolean"/>
    <property name="entitlements" type="boolean" not-null="true" index="spt_link_entitlements"/>
    <many-to-one name="identity" column="identity_id" class="sailpoint.object.Identity"/>
    <many-to-one name="application" class="sailpoint.object.Application"/>
    <property name="iiqDisabled" type="boolean" index="spt_link_iiq_disabled"/>
    <property name="iiqLocked" type="boolean" index="spt_link_iiq_locked"/>
    <property name="attributes" type="sailpoint.persistence.XmlType"/>
    <property name="passwordHistory" type="string" length="2000"/>
    <property name="componentIds" type="string" length="256"/>
    <property name="attributeMetaData" type="sailpoint.persistence.XmlType"/>
  </class>
</hibernate-mapping>
