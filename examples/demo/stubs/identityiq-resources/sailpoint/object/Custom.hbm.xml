<?xml version="1.0"?>
<!DOCTYPE hibernate-mapping PUBLIC "-//Hibernate/Hibernate Mapping DTD//EN"
  "http://www.hibernate.org/dtd/hibernate-mapping-3.0.dtd" [
  <!ENTITY SailPointObject SYSTEM "classpath://sailpoint/object/SailPointObject.hbm.xml">
]>
<hibernate-mapping>
  <class name="sailpoint.object.Custom">
    &SailPointObject;
    <property name="name" type="string" length="128" index="spt_custom_name"/>
    <property name="description" type="string" length="1024"/>
    <property name="attributes" type="sailpoint.persistence.XmlType"/>
  </class>
</hibernate-mapping>
