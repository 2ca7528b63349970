<?xml version="1.0"?>
<!DOCTYPE hibernate-mapping PUBLIC "-//Hibernate/Hibernate Mapping DTD//EN"
  "http://www.hibernate.org/dtd/hibernate-mapping-3.0.dtd" [
  <!ENTITY SailPointObject SYSTEM "classpath://sailpoint/object/SailPointObject.hbm.xml">
]>
<hibernate-mapping>
  <class name="sailpoint.object.ManagedAttribute">
    &SailPointObject;
    <property name="extended1" type="string" length="450" index="spt_managed_attr_extended1_ci"/>
    <property name="extended2" type="string" length="450"/>
    <property name="extended3" type="string" length="450"/>
    <property name="purview" type="string" length="128"/>
    <many-to-one name="application" class="sailpoint.object.Application"/>
    <property name="type" type="string" length="255" index="spt_managed_attr_type"/>
    <property name="aggregated" type="boolean" index="spt_managed_attr_aggregated"/>
    <property name="attribute" type="string" length="322" index="spt_managed_attr_attr_ci"/>
    <property name="value" type="string" length="450" index="spt_managed_attr_value_ci"/>
    <property name="hash" type="string" length="128" not-null="true" index="spt_managed_attribute_hash"/>
    <property name="displayName" type="string" length="450"/>
    <property name="displayableName" type="string" length="450" index="spt_managed_attr_dispname_ci"/>
    <property name="uuid" type="string" length="128" index="spt_managed_attr_uuid_ci"/>
    <property name="attributes" type="sailpoint.persistence.XmlType"/>
    <property name="requestable" type="boolean" index="spt_managed_attr_requestable"/>
    <property name="uncorrelated" type="boolean"/>
    <property name="lastRefresh" type="sailpoint.persistence.DateType"/>
    <property name="lastTargetAggregation" type="sailpoint.persistence.DateType" index="spt_managed_attr_last_tgt_agg"/>
    <property name="key1" type="string" length="128"/>
    <property name="key2" type="string" length="128" index="spt_ma_key2_ci"/>
    <property name="key3" type="string" length="128" index="spt_ma_key3_ci"/>
    <property name="key4" type="string" length="128" index="spt_ma_key4_ci"/>
    <property name="iiqElevatedAccess" type="boolean" not-null="true"/>
    <list name="inheritance" table="managedAttrInheritance">
      <key column="managedattribute"/>
      <list-index column="idx"/>
      <many-to-many class="sailpoint.object.ManagedAttribute" column="inherits_from"/>
    </list>
  </class>
</hibernate-mapping>
