<?xml version='1.0' encoding='UTF-8'?>
<!DOCTYPE sailpoint PUBLIC "sailpoint.dtd" "sailpoint.dtd">
<sailpoint>
  <Identity name="spadmin" protected="true"/>
  <Identity name="Identity Team" workgroup="true"/>
  <Identity name="E1001" correlated="true" managerStatus="true">
    <Attributes>
      <Map>
        <entry key="employeeId" value="1001"/>
        <entry key="email" value="e1001@example.com"/>
        <entry key="department" value="Finance"/>
      </Map>
    </Attributes>
    <AssignedRoles>
      <Reference class="sailpoint.object.Bundle" name="Employee"/>
    </AssignedRoles>
  </Identity>
  <Identity name="E1002" correlated="true">
    <Attributes>
      <Map>
        <entry key="employeeId" value="1002"/>
        <entry key="email" value="e1002@example.com"/>
        <entry key="department" value="Finance"/>
      </Map>
    </Attributes>
    <Links>
      <Link identity="CN=E1002,OU=Staff,DC=example,DC=com" displayName="e1002">
        <ApplicationRef>
          <Reference class="sailpoint.object.Application" name="Corporate Directory"/>
        </ApplicationRef>
      </Link>
    </Links>
    <Manager>
      <Reference class="sailpoint.object.Identity" name="E1001"/>
    </Manager>
  </Identity>
</sailpoint>
