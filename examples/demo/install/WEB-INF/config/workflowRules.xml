<?xml version='1.0' encoding='UTF-8'?>
<!DOCTYPE sailpoint PUBLIC "sailpoint.dtd" "sailpoint.dtd">
<!-- A stand-in, written for the iiq-ground demo. -->
<sailpoint>
  <Rule name="Workflow Library" language="beanshell">
    <Description>A stock library for workflow scripts.</Description>
    <Source><![CDATA[
import sailpoint.object.Identity;

String managerNameOf(String name) {
    Identity person = context.getObjectByName(Identity.class, name);
    Identity manager = person == null ? null : person.getManager();
    return manager == null ? null : manager.getName();
}
    ]]></Source>
  </Rule>
</sailpoint>
