<?xml version='1.0' encoding='UTF-8'?>
<!DOCTYPE sailpoint PUBLIC "sailpoint.dtd" "sailpoint.dtd">
<!-- A stand-in, written for the iiq-ground demo. -->
<sailpoint>
  <ImportAction name="merge">
    <ScoreConfig name="ScoreConfig" maximumScore="1000">
      <IdentityScores>
        <ScoreDefinition name="Example Inactive Score" scorer="sailpoint.score.IdentityAttributeScorer" weight="20" component="true">
          <Description>Raises the risk of someone who has left.</Description>
          <Attributes>
            <Map>
              <entry key="attribute" value="inactive"/>
              <entry key="value" value="true"/>
              <entry key="score" value="400"/>
            </Map>
          </Attributes>
        </ScoreDefinition>
      </IdentityScores>
    </ScoreConfig>
  </ImportAction>
</sailpoint>
