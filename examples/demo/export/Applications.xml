<?xml version='1.0' encoding='UTF-8'?>
<!DOCTYPE sailpoint PUBLIC "sailpoint.dtd" "sailpoint.dtd">
<sailpoint>
  <Application name="HR Feed" type="DelimitedFile" connector="sailpoint.connector.DelimitedFileConnector" authoritative="true">
    <Attributes>
      <Map>
        <entry key="file" value="/data/hr/employees.csv"/>
        <entry key="delimiter" value=","/>
        <entry key="hasHeader" value="true"/>
        <entry key="buildMapRule" value="HR Trim Columns"/>
      </Map>
    </Attributes>
    <CreationRule>
      <Reference class="sailpoint.object.Rule" name="HR Identity Creation"/>
    </CreationRule>
    <Owner>
      <Reference class="sailpoint.object.Identity" name="spadmin"/>
    </Owner>
    <Schemas>
      <Schema objectType="account" nativeObjectType="account" identityAttribute="employeeId" displayAttribute="lastName">
        <AttributeDefinition name="employeeId" type="string"/>
        <AttributeDefinition name="firstName" type="string"/>
        <AttributeDefinition name="lastName" type="string"/>
        <AttributeDefinition name="email" type="string"/>
        <AttributeDefinition name="department" type="string"/>
        <AttributeDefinition name="managerId" type="string"/>
        <AttributeDefinition name="status" type="string"/>
      </Schema>
    </Schemas>
  </Application>
  <Application name="Corporate Directory" type="Active Directory - Direct" connector="sailpoint.connector.ADLDAPConnector" featuresString="PROVISIONING, ENABLE, SEARCH">
    <Owner>
      <Reference class="sailpoint.object.Identity" name="Identity Team"/>
    </Owner>
    <Schemas>
      <Schema objectType="account" nativeObjectType="User" identityAttribute="distinguishedName" displayAttribute="sAMAccountName">
        <AttributeDefinition name="distinguishedName" type="string"/>
        <AttributeDefinition name="sAMAccountName" type="string"/>
        <AttributeDefinition name="employeeID" type="string"/>
        <AttributeDefinition name="mail" type="string"/>
        <AttributeDefinition name="serviceAccount" type="boolean"/>
        <AttributeDefinition name="memberOf" type="string" multi="true" entitlement="true" managed="true" schemaObjectType="group"/>
      </Schema>
      <Schema objectType="group" nativeObjectType="Group" identityAttribute="distinguishedName" displayAttribute="cn">
        <AttributeDefinition name="distinguishedName" type="string"/>
        <AttributeDefinition name="cn" type="string"/>
      </Schema>
    </Schemas>
  </Application>
  <Application name="Payroll Database" type="JDBC" connector="sailpoint.connector.JDBCConnector">
    <Attributes>
      <Map>
        <entry key="SQL" value="select login, employee_id, role_code from payroll_user"/>
      </Map>
    </Attributes>
    <Owner>
      <Reference class="sailpoint.object.Identity" name="Identity Team"/>
    </Owner>
    <Schemas>
      <Schema objectType="account" nativeObjectType="account" identityAttribute="login" displayAttribute="login">
        <AttributeDefinition name="login" type="string"/>
        <AttributeDefinition name="employee_id" type="string"/>
        <AttributeDefinition name="role_code" type="string" multi="true" entitlement="true"/>
      </Schema>
    </Schemas>
  </Application>
</sailpoint>
