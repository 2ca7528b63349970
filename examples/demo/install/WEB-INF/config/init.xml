<?xml version='1.0' encoding='UTF-8'?>
<!DOCTYPE sailpoint PUBLIC "sailpoint.dtd" "sailpoint.dtd">
<!-- A stand-in, written for the iiq-ground demo. -->
<sailpoint>
  <ImportAction name="include" value="WEB-INF/config/rules.xml"/>
  <ImportAction name="include" value="WEB-INF/config/emailtemplates.xml"/>
  <ImportAction name="include" value="WEB-INF/config/workflowRules.xml"/>
  <ImportAction name="include" value="WEB-INF/config/workflow.xml"/>
  <ImportAction name="include" value="WEB-INF/config/form.xml"/>
  <ImportAction name="include" value="WEB-INF/config/tasks.xml"/>

  <Identity name="spadmin" protected="true"/>
  <Capability name="SystemAdministrator"/>
  <Configuration name="SystemConfiguration">
    <Attributes>
      <Map>
        <entry key="defaultEmailHost" value="mail.example.com"/>
      </Map>
    </Attributes>
  </Configuration>
  <DynamicScope name="Everyone" allowAll="true">
    <Description>All users.</Description>
  </DynamicScope>
</sailpoint>
