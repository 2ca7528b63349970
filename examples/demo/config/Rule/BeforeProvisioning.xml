<?xml version='1.0' encoding='UTF-8'?>
<!DOCTYPE Rule PUBLIC "sailpoint.dtd" "sailpoint.dtd">
<Rule name="Directory Before Provisioning" type="BeforeProvisioning" language="beanshell">
  <Description>Moves an account to the leavers' unit when it is disabled.</Description>
  <ReferencedRules>
    <Reference class="sailpoint.object.Rule" name="Demo Library"/>
  </ReferencedRules>
  <Source><![CDATA[
import java.util.List;
import sailpoint.object.ProvisioningPlan;
import sailpoint.object.ProvisioningPlan.AccountRequest;
import sailpoint.object.ProvisioningPlan.AttributeRequest;

List requests = plan.getAccountRequests(application.getName());
if (requests != null) {
    String leavers = setting("leaversUnit", "OU=Leavers,DC=example,DC=com");
    for (AccountRequest request : requests) {
        if (AccountRequest.Operation.Disable.equals(request.getOperation())) {
            request.add(new AttributeRequest("AC_NewParent", ProvisioningPlan.Operation.Set, leavers));
            log.debug("Moving " + request.getNativeIdentity() + " to " + leavers);
        }
    }
}
  ]]></Source>
</Rule>
