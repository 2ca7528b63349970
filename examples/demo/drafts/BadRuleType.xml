<?xml version='1.0' encoding='UTF-8'?>
<!DOCTYPE Rule PUBLIC "sailpoint.dtd" "sailpoint.dtd">
<Rule name="Badge Correlation" type="AccountCorrelation" language="beanshell">
  <Description>Matches a badge to an identity by employee number.</Description>
  <Source><![CDATA[
import java.util.HashMap;
import java.util.Map;

Map result = new HashMap();
result.put("identityAttributeName", "employeeId");
result.put("identityAttributeValue", account.getStringAttribute("holder"));
return result;
  ]]></Source>
</Rule>
