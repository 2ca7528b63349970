<?xml version='1.0' encoding='UTF-8'?>
<!DOCTYPE sailpoint PUBLIC "sailpoint.dtd" "sailpoint.dtd">
<!-- A stand-in, written for the iiq-ground demo. -->
<sailpoint>
  <DynamicScope name="Example Managers">
    <Description>Those who have someone reporting to them.</Description>
    <Selector>
      <IdentitySelector>
        <Script>
          <Source>return identity.getManagerStatus();</Source>
        </Script>
      </IdentitySelector>
    </Selector>
  </DynamicScope>
  <QuickLink name="Example Ask My Manager" action="workflow" category="Tasks" messageKey="Ask my manager">
    <Description>Starts a workflow from the menu.</Description>
    <Attributes>
      <Map>
        <entry key="workflowName" value="Example Manager Approval"/>
      </Map>
    </Attributes>
    <QuickLinkOptions allowSelf="true">
      <DynamicScopeRef>
        <Reference class="sailpoint.object.DynamicScope" name="Example Managers"/>
      </DynamicScopeRef>
    </QuickLinkOptions>
  </QuickLink>
</sailpoint>
