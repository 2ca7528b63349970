<!-- Stand-in: the columns for searchable identity attributes. Identity.hbm.xml includes this as an entity. -->
<property name="extended1" type="string" length="450" index="spt_identity_extended1_ci"/>
<property name="extended2" type="string" length="450"/>
<property name="extended3" type="string" length="450"/>
<property name="extended4" type="string" length="450"/>
<property name="extended5" type="string" length="450"/>
<property name="extended6" type="string" length="450"/>
<property name="extended7" type="string" length="450"/>
<property name="extended8" type="string" length="450"/>
<property name="extended9" type="string" length="450"/>
<property name="extended10" type="string" length="450"/>
<many-to-one name="extendedIdentity1" class="sailpoint.object.Identity"/>
<many-to-one name="extendedIdentity2" class="sailpoint.object.Identity"/>
<many-to-one name="extendedIdentity3" class="sailpoint.object.Identity"/>
<many-to-one name="extendedIdentity4" class="sailpoint.object.Identity"/>
<many-to-one name="extendedIdentity5" class="sailpoint.object.Identity"/>
