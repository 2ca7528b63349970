<?xml version='1.0' encoding='UTF-8'?>
<!DOCTYPE sailpoint PUBLIC "sailpoint.dtd" "sailpoint.dtd">
<sailpoint>
  <Bundle name="Employee" type="birthright"/>
  <Bundle name="Payroll Access" type="it">
    <Profiles>
      <Profile>
        <ApplicationRef>
          <Reference class="sailpoint.object.Application" name="Payroll Database"/>
        </ApplicationRef>
        <Constraints>
          <Filter operation="CONTAINS_ALL" property="role_code">
            <Value>
              <List>
                <String>CLERK</String>
              </List>
            </Value>
          </Filter>
        </Constraints>
      </Profile>
    </Profiles>
  </Bundle>
  <Bundle name="Payroll Clerk" type="business">
    <Requirements>
      <Reference class="sailpoint.object.Bundle" name="Payroll Access"/>
    </Requirements>
  </Bundle>
</sailpoint>
