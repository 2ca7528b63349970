<?xml version='1.0' encoding='UTF-8'?>
<!DOCTYPE sailpoint PUBLIC "sailpoint.dtd" "sailpoint.dtd">
<!-- A stand-in, written for the iiq-ground demo. -->
<sailpoint>
  <RuleRegistry name="Rule Registry">
    <List>
      <Rule name="Default Arguments Template" language="beanshell">
        <Description>What every rule gets.</Description>
        <Signature>
          <Inputs>
            <Argument name="context" type="sailpoint.api.SailPointContext"/>
            <Argument name="log" type="org.apache.commons.logging.Log"/>
          </Inputs>
        </Signature>
      </Rule>
      <Rule name="AfterProvisioning Template" type="AfterProvisioning" language="beanshell">
        <Description>Runs once the connector has answered a plan.</Description>
        <Signature>
          <Inputs>
            <Argument name="plan"/>
            <Argument name="application"/>
            <Argument name="result"/>
          </Inputs>
        </Signature>
      </Rule>
      <Rule name="AllowedValues Template" type="AllowedValues" language="beanshell">
        <Description>Lists the choices of a form field.</Description>
        <Signature returnType="Object">
          <Inputs>
            <Argument name="identity"/>
            <Argument name="form"/>
            <Argument name="field"/>
          </Inputs>
          <Returns>
            <Argument name="value"/>
          </Returns>
        </Signature>
      </Rule>
      <Rule name="BeforeProvisioning Template" type="BeforeProvisioning" language="beanshell">
        <Description>Can change a plan before the connector gets it.</Description>
        <Signature>
          <Inputs>
            <Argument name="plan"/>
            <Argument name="application"/>
          </Inputs>
        </Signature>
      </Rule>
      <Rule name="BuildMap Template" type="BuildMap" language="beanshell">
        <Description>Turns one row of a file into a map.</Description>
        <Signature returnType="Map">
          <Inputs>
            <Argument name="application"/>
            <Argument name="schema"/>
            <Argument name="state"/>
            <Argument name="record"/>
            <Argument name="cols"/>
          </Inputs>
          <Returns>
            <Argument name="map"/>
          </Returns>
        </Signature>
      </Rule>
      <Rule name="CertificationExclusion Template" type="CertificationExclusion" language="beanshell">
        <Description>Moves items out of an access review.</Description>
        <Signature returnType="String">
          <Inputs>
            <Argument name="entity" type="AbstractCertifiableEntity"/>
            <Argument name="certification" type="Certification"/>
            <Argument name="certContext" type="CertificationContext"/>
            <Argument name="items" type="List"/>
            <Argument name="itemsToExclude" type="List"/>
            <Argument name="state"/>
          </Inputs>
          <Returns>
            <Argument name="explanation" type="String"/>
          </Returns>
        </Signature>
      </Rule>
      <Rule name="Correlation Template" type="Correlation" language="beanshell">
        <Description>Says which identity owns an account.</Description>
        <Signature returnType="Map">
          <Inputs>
            <Argument name="environment" type="Map"/>
            <Argument name="application"/>
            <Argument name="account"/>
            <Argument name="link"/>
          </Inputs>
          <Returns>
            <Argument name="identityName"/>
            <Argument name="identity"/>
            <Argument name="identityAttributeName"/>
            <Argument name="identityAttributeValue"/>
          </Returns>
        </Signature>
      </Rule>
      <Rule name="FieldValue Template" type="FieldValue" language="beanshell">
        <Description>Computes the value of a field.</Description>
        <Signature returnType="String">
          <Inputs>
            <Argument name="identity" type="Identity"/>
            <Argument name="link" type="Link"/>
            <Argument name="group" type="AccountGroupDTO"/>
            <Argument name="project" type="ProvisioningProject"/>
            <Argument name="accountRequest" type="ProvisioningPlan.AccountRequest"/>
            <Argument name="objectRequest" type="ProvisioningPlan.ObjectRequest"/>
            <Argument name="role" type="Bundle"/>
            <Argument name="application" type="Application"/>
            <Argument name="template" type="Template"/>
            <Argument name="field" type="Field"/>
            <Argument name="current" type="Object"/>
            <Argument name="operation" type="ProvisioningPlan.Operation"/>
          </Inputs>
          <Returns>
            <Argument name="value"/>
          </Returns>
        </Signature>
      </Rule>
      <Rule name="IdentityAttribute Template" type="IdentityAttribute" language="beanshell">
        <Description>Computes one attribute of an identity.</Description>
        <Signature returnType="String">
          <Inputs>
            <Argument name="environment" type="Map"/>
            <Argument name="identity"/>
            <Argument name="attributeDefinition"/>
            <Argument name="link"/>
            <Argument name="attributeSource"/>
            <Argument name="oldValue"/>
          </Inputs>
          <Returns>
            <Argument name="attributeValue"/>
          </Returns>
        </Signature>
      </Rule>
      <Rule name="IdentityCreation Template" type="IdentityCreation" language="beanshell">
        <Description>Fills in an identity that aggregation is about to save.</Description>
        <Signature returnType="void">
          <Inputs>
            <Argument name="environment" type="Map"/>
            <Argument name="application"/>
            <Argument name="account" type="ResourceObject"/>
            <Argument name="identity" type="Identity"/>
          </Inputs>
        </Signature>
      </Rule>
      <Rule name="IdentitySelector Template" type="IdentitySelector" language="beanshell">
        <Description>Says whether an identity belongs to a set.</Description>
        <Signature returnType="boolean">
          <Inputs>
            <Argument name="identity" type="Identity"/>
            <Argument name="roleName" type="String"/>
          </Inputs>
          <Returns>
            <Argument name="success"/>
          </Returns>
        </Signature>
      </Rule>
      <Rule name="IdentityTrigger Template" type="IdentityTrigger" language="beanshell">
        <Description>Says whether a change to an identity is a lifecycle event.</Description>
        <Signature returnType="boolean">
          <Inputs>
            <Argument name="previousIdentity"/>
            <Argument name="newIdentity"/>
          </Inputs>
          <Returns>
            <Argument name="result"/>
          </Returns>
        </Signature>
      </Rule>
      <Rule name="JDBCBuildMap Template" type="JDBCBuildMap" language="beanshell">
        <Description>Turns one row of a query into a map.</Description>
        <Signature returnType="Map">
          <Inputs>
            <Argument name="application"/>
            <Argument name="schema"/>
            <Argument name="state"/>
            <Argument name="result"/>
            <Argument name="connection"/>
          </Inputs>
          <Returns>
            <Argument name="map"/>
          </Returns>
        </Signature>
      </Rule>
      <Rule name="JDBCProvision Template" type="JDBCProvision" language="beanshell">
        <Description>Applies a plan with SQL.</Description>
        <Signature returnType="ProvisioningResult">
          <Inputs>
            <Argument name="application"/>
            <Argument name="schema"/>
            <Argument name="connection"/>
            <Argument name="plan"/>
          </Inputs>
          <Returns>
            <Argument name="result"/>
          </Returns>
        </Signature>
      </Rule>
      <Rule name="ManagerCorrelation Template" type="ManagerCorrelation" language="beanshell">
        <Description>Says which identity is an account holder's manager.</Description>
        <Signature returnType="Map">
          <Inputs>
            <Argument name="environment" type="Map"/>
            <Argument name="application"/>
            <Argument name="instance"/>
            <Argument name="connector"/>
            <Argument name="link"/>
            <Argument name="managerAttributeValue"/>
          </Inputs>
          <Returns>
            <Argument name="identityName"/>
            <Argument name="identity"/>
            <Argument name="identityAttributeName"/>
            <Argument name="identityAttributeValue"/>
          </Returns>
        </Signature>
      </Rule>
      <Rule name="Policy Template" type="Policy" language="beanshell">
        <Description>Tests an identity against a policy.</Description>
        <Signature returnType="PolicyViolation">
          <Inputs>
            <Argument name="identity"/>
            <Argument name="policy"/>
            <Argument name="constraint"/>
          </Inputs>
          <Returns>
            <Argument name="violation"/>
          </Returns>
        </Signature>
      </Rule>
      <Rule name="PreIterate Template" type="PreIterate" language="beanshell">
        <Description>Runs before a connector starts reading.</Description>
        <Signature returnType="void">
          <Inputs>
            <Argument name="application"/>
            <Argument name="schema"/>
            <Argument name="stats"/>
          </Inputs>
        </Signature>
      </Rule>
      <Rule name="ResourceObjectCustomization Template" type="ResourceObjectCustomization" language="beanshell">
        <Description>Changes or drops an account as it is read.</Description>
        <Signature returnType="ResourceObject">
          <Inputs>
            <Argument name="object"/>
            <Argument name="application"/>
            <Argument name="connector"/>
            <Argument name="state"/>
          </Inputs>
          <Returns>
            <Argument name="resourceObject"/>
          </Returns>
        </Signature>
      </Rule>
      <Rule name="Validation Template" type="Validation" language="beanshell">
        <Description>Checks what a user entered in a field.</Description>
        <Signature returnType="Object">
          <Inputs>
            <Argument name="identity"/>
            <Argument name="app"/>
            <Argument name="form"/>
            <Argument name="field"/>
            <Argument name="value"/>
            <Argument name="link" type="Link"/>
          </Inputs>
          <Returns>
            <Argument name="value"/>
          </Returns>
        </Signature>
      </Rule>
      <Rule name="WebServiceBeforeOperationRule Template" type="WebServiceBeforeOperationRule" language="beanshell">
        <Description>Can change an HTTP request before it is sent.</Description>
        <Signature returnType="Object">
          <Inputs>
            <Argument name="application"/>
            <Argument name="requestEndPoint"/>
            <Argument name="oldResponseMap"/>
            <Argument name="restClient"/>
            <Argument name="provisioningPlan"/>
            <Argument name="partition"/>
          </Inputs>
          <Returns>
            <Argument name="Map"/>
          </Returns>
        </Signature>
      </Rule>
      <Rule name="Workflow Template" type="Workflow" language="beanshell">
        <Description>Runs as a part of a workflow.</Description>
        <Signature returnType="Object">
          <Inputs>
            <Argument name="wfcontext"/>
            <Argument name="handler"/>
            <Argument name="workflow"/>
            <Argument name="step"/>
            <Argument name="approval"/>
            <Argument name="item"/>
          </Inputs>
          <Returns>
            <Argument name="Object"/>
          </Returns>
        </Signature>
      </Rule>
    </List>
  </RuleRegistry>
</sailpoint>
