<?xml version='1.0' encoding='UTF-8'?>
<!DOCTYPE ObjectConfig PUBLIC "sailpoint.dtd" "sailpoint.dtd">
<ObjectConfig name="Identity">
  <ObjectAttribute name="firstname" type="string" standard="true"/>
  <ObjectAttribute name="lastname" type="string" standard="true"/>
  <ObjectAttribute name="displayName" type="string" standard="true"/>
  <ObjectAttribute name="email" type="string" standard="true"/>
  <ObjectAttribute name="manager" type="sailpoint.object.Identity" standard="true"/>
  <ObjectAttribute name="inactive" type="boolean" standard="true"/>
  <ObjectAttribute name="employeeId" type="string" extendedNumber="1">
    <AttributeSource name="employeeId">
      <ApplicationRef>
        <Reference class="sailpoint.object.Application" name="HR Feed"/>
      </ApplicationRef>
    </AttributeSource>
  </ObjectAttribute>
  <ObjectAttribute name="department" type="string" extendedNumber="2"/>
  <ObjectAttribute name="managerName" type="string"/>
</ObjectConfig>
