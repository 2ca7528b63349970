<?xml version='1.0' encoding='UTF-8'?>
<!DOCTYPE Rule PUBLIC "sailpoint.dtd" "sailpoint.dtd">
<Rule name="Mail Correlation" type="Correlation" language="beanshell">
  <Description>Matches an account to an identity by mail address.</Description>
  <Source><![CDATA[
import java.util.HashMap;
import java.util.Map;

Map result = new HashMap();
result.put("identityAttributeName", "email");
result.put("identityAttributeValue", resourceObject.getStringAttribute("mail"));
return result;
  ]]></Source>
</Rule>
