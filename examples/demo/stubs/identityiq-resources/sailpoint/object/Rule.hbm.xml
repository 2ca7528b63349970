<?xml version="1.0"?>
<!DOCTYPE hibernate-mapping PUBLIC "-//Hibernate/Hibernate Mapping DTD//EN"
  "http://www.hibernate.org/dtd/hibernate-mapping-3.0.dtd" [
  <!ENTITY SailPointObject SYSTEM "classpath://sailpoint/object/SailPointObject.hbm.xml">
]>
<hibernate-mapping>
  <class name="sailpoint.object.Rule">
    &SailPointObject;
    <property name="name" type="string" length="128" not-null="true" index="spt_rule_name"/>
    <property name="description" type="string" length="1024"/>
    <property name="language" type="string" length="255"/>
    <property name="source" type="text"/>
    <property name="type" type="string" length="255"/>
    <property name="attributes" type="sailpoint.persistence.XmlType"/>
    <list name="referencedRules" table="ruleDependencies">
      <key column="rule_id"/>
      <list-index column="idx"/>
      <many-to-many class="sailpoint.object.Rule" column="dependency"/>
    </list>
  </class>
</hibernate-mapping>
