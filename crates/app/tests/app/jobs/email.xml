<!DOCTYPE sailpoint PUBLIC "sailpoint.dtd" "sailpoint.dtd">
<sailpoint>
  <EmailTemplate name="Welcome Aboard">
    <Subject>Welcome</Subject>
    <Body>Hello $identity.firstname, your account is ready.</Body>
    <Signature>
      <Inputs>
        <Argument name="identity" type="Identity"/>
      </Inputs>
    </Signature>
  </EmailTemplate>
  <Rule name="Send Welcome" type="IdentityCreation" language="beanshell">
    <Source><![CDATA[
import sailpoint.object.EmailOptions;
import sailpoint.object.EmailTemplate;

EmailTemplate template = context.getObjectByName(EmailTemplate.class, "Welcome Aboard");
EmailOptions options = new EmailOptions();
options.setTo(identity.getEmail());
options.setVariable("identity", identity);
context.sendEmailNotification(template, options);
    ]]></Source>
  </Rule>
</sailpoint>
