<?xml version='1.0' encoding='UTF-8'?>
<!DOCTYPE sailpoint PUBLIC "sailpoint.dtd" "sailpoint.dtd">
<!-- A stand-in, written for the iiq-ground demo. -->
<sailpoint>
  <Form name="Contact Details" type="Workflow">
    <Description>Asks for a mail address and a way to be reached.</Description>
    <Section name="contact" label="Contact">
      <Field name="email" displayName="Mail address" type="string" required="true"/>
      <Field name="channel" displayName="Reach me by" type="string">
        <AllowedValues>
          <String>Mail</String>
          <String>Phone</String>
        </AllowedValues>
      </Field>
    </Section>
    <Button action="next" label="Save"/>
  </Form>
</sailpoint>
