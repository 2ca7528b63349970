<!DOCTYPE sailpoint PUBLIC "sailpoint.dtd" "sailpoint.dtd">
<sailpoint>
  <Rule name="Sort Name" type="IdentityAttribute" language="beanshell">
    <Source><![CDATA[
if (link == void || link == null) {
    return oldValue;
}
return identity.getAttribute("lastname") + ", " + link.getAttribute("ACCOUNT_ATTRIBUTE");
    ]]></Source>
  </Rule>
  <ImportAction name="merge">
    <ObjectConfig name="Identity">
      <ObjectAttribute name="sortName" type="string" extendedNumber="3">
        <AttributeSource name="Sort Name">
          <ApplicationRef>
            <Reference class="sailpoint.object.Application" name="APPLICATION"/>
          </ApplicationRef>
          <RuleRef>
            <Reference class="sailpoint.object.Rule" name="Sort Name"/>
          </RuleRef>
        </AttributeSource>
      </ObjectAttribute>
    </ObjectConfig>
  </ImportAction>
</sailpoint>
