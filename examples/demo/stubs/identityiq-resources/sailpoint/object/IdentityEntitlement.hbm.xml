<?xml version="1.0"?>
<!DOCTYPE hibernate-mapping PUBLIC "-//Hibernate/Hibernate Mapping DTD//EN"
  "http://www.hibernate.org/dtd/hibernate-mapping-3.0.dtd" [
  <!ENTITY SailPointObject SYSTEM "classpath://sailpoint/object/SailPointObject.hbm.xml">
]>
<hibernate-mapping>
  <class name="sailpoint.object.IdentityEntitlement">
    &SailPointObject;
    <property name="startDate" type="sailpoint.persistence.DateType"/>
    <property name="endDate" type="sailpoint.persistence.DateType"/>
    <property name="attributes" type="sailpoint.persistence.XmlType"/>
    <property name="name" type="string" length="255" index="spt_identity_ent_name_ci"/>
    <property name="value" type="string" length="450" index="spt_identity_ent_value_ci"/>
    <property name="annotation" type="string" length="450"/>
    <property name="displayName" type="string" length="255"/>
    <property name="nativeIdentity" type="string" length="450" index="spt_identity_ent_nativeid_ci"/>
    <property name="instance" type="string" length="128" index="spt_identity_ent_instance_ci"/>
    <many-to-one name="application" class="sailpoint.object.Application"/>
    <many-to-one name="identity" column="identity_id" class="sailpoint.object.Identity"/>
    <property name="aggregationState" type="string" length="255" index="spt_identity_ent_ag_state"/>
    <property name="source" type="string" length="64" index="spt_identity_ent_source_ci"/>
    <property name="assigned" type="boolean" index="spt_identity_ent_assigned"/>
    <property name="allowed" type="boolean" index="spt_identity_ent_allowed"/>
    <property name="grantedByRole" type="boolean" index="spt_identity_ent_role_granted"/>
    <property name="assigner" type="string" length="128"/>
    <property name="assignmentId" type="string" length="64" index="spt_identity_ent_assgnid"/>
    <property name="assignmentNote" type="string" length="1024"/>
    <property name="type" type="string" length="255" index="spt_identity_ent_type"/>
    <many-to-one name="requestItem" class="sailpoint.object.IdentityRequestItem"/>
    <many-to-one name="pendingRequestItem" class="sailpoint.object.IdentityRequestItem"/>
    <many-to-one name="certificationItem" class="sailpoint.object.CertificationItem"/>
    <many-to-one name="pendingCertificationItem" class="sailpoint.object.CertificationItem"/>
  </class>
</hibernate-mapping>
