<?xml version='1.0' encoding='UTF-8'?>
<!DOCTYPE Rule PUBLIC "sailpoint.dtd" "sailpoint.dtd">
<Rule name="Login Correlation" type="Correlation" language="beanshell">
  <Description>Matches an account to the identity of the same name.</Description>
  <Source><![CDATA[
import java.util.HashMap;
import java.util.Map;

Map<String, Object> result = new HashMap<>();
result.put("identityName", account.getIdentity());
return result;
  ]]></Source>
</Rule>
