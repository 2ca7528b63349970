<?xml version='1.0' encoding='UTF-8'?>
<!DOCTYPE Rule PUBLIC "sailpoint.dtd" "sailpoint.dtd">
<Rule name="HR Manager Correlation" type="ManagerCorrelation" language="beanshell">
  <Description>Finds the manager by employee number.</Description>
  <Source><![CDATA[
import java.util.HashMap;
import java.util.Map;

Map result = new HashMap();
if (managerAttributeValue != null) {
    result.put("identityAttributeName", "employeeId");
    result.put("identityAttributeValue", String.valueOf(managerAttributeValue));
}
return result;
  ]]></Source>
</Rule>
