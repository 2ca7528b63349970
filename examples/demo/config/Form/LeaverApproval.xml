<?xml version='1.0' encoding='UTF-8'?>
<!DOCTYPE Form PUBLIC "sailpoint.dtd" "sailpoint.dtd">
<Form name="Leaver Approval Form" type="Workflow">
  <Attributes>
    <Map>
      <entry key="pageTitle" value="Confirm a leaver"/>
    </Map>
  </Attributes>
  <Section name="details" label="Details">
    <Field name="identityName" displayName="Identity" type="string" readOnly="true"/>
    <Field name="reason" displayName="Reason" type="string" required="true">
      <ValidationScript>
        <Source><![CDATA[
String text = value == null ? "" : String.valueOf(value);
return text.trim().length() < 5 ? "Give a reason of at least five letters." : null;
        ]]></Source>
      </ValidationScript>
    </Field>
  </Section>
  <Button action="next" label="Disable accounts"/>
  <Button action="back" label="Reject"/>
</Form>
