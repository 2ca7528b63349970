<?xml version='1.0' encoding='UTF-8'?>
<!DOCTYPE Rule PUBLIC "sailpoint.dtd" "sailpoint.dtd">
<Rule name="Mail Alias" type="FieldValue" language="beanshell">
  <Description>Proposes a mail alias.</Description>
  <ReferencedRules>
    <Reference class="sailpoint.object.Rule" name="Demo Libary"/>
  </ReferencedRules>
  <Source><![CDATA[
return lettersOnly(identity.getFirstname()) + "@example.com";
  ]]></Source>
</Rule>
