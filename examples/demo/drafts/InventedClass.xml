<?xml version='1.0' encoding='UTF-8'?>
<!DOCTYPE Rule PUBLIC "sailpoint.dtd" "sailpoint.dtd">
<Rule name="Count Accounts" type="IdentityAttribute" language="beanshell">
  <Description>Counts an identity's accounts.</Description>
  <Source><![CDATA[
import sailpoint.api.IdentityManager;

IdentityManager accounts = new IdentityManager(context);
return String.valueOf(accounts.countLinks(identity));
  ]]></Source>
</Rule>
