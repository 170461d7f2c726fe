<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<gameSystem xmlns="http://www.battlescribe.net/schema/gameSystemSchema" id="ebb-tide" name="Ebb Tide (starter game)" revision="1" battleScribeVersion="2.03" authorName="The Beachhead contributors">
  <readme>A small game of our own invention, so that the list builder works before any data is installed.</readme>
  <costTypes>
    <costType id="points" name="pts" defaultCostLimit="-1" hidden="false"/>
  </costTypes>
  <profileTypes>
    <profileType id="model" name="Model">
      <characteristicTypes>
        <characteristicType id="model-m" name="M"/>
        <characteristicType id="model-ws" name="WS"/>
        <characteristicType id="model-bs" name="BS"/>
        <characteristicType id="model-s" name="S"/>
        <characteristicType id="model-t" name="T"/>
        <characteristicType id="model-w" name="W"/>
        <characteristicType id="model-i" name="I"/>
        <characteristicType id="model-a" name="A"/>
        <characteristicType id="model-ld" name="Ld"/>
      </characteristicTypes>
    </profileType>
    <profileType id="weapon" name="Weapon">
      <characteristicTypes>
        <characteristicType id="weapon-range" name="Range"/>
        <characteristicType id="weapon-strength" name="Strength"/>
        <characteristicType id="weapon-save-modifier" name="Save Modifier"/>
        <characteristicType id="weapon-armour-penetration" name="Armour Penetration"/>
        <characteristicType id="weapon-special" name="Special"/>
      </characteristicTypes>
    </profileType>
    <profileType id="vehicle" name="Vehicle">
      <characteristicTypes>
        <characteristicType id="vehicle-type" name="Type"/>
        <characteristicType id="vehicle-speed" name="Speed"/>
        <characteristicType id="vehicle-front" name="Front"/>
        <characteristicType id="vehicle-side" name="Side"/>
        <characteristicType id="vehicle-rear" name="Rear"/>
        <characteristicType id="vehicle-capacity" name="Capacity"/>
      </characteristicTypes>
    </profileType>
  </profileTypes>
  <categoryEntries>
    <categoryEntry id="category-leaders" name="Leaders" hidden="false"/>
    <categoryEntry id="category-troops" name="Troops" hidden="false"/>
    <categoryEntry id="category-support" name="Support" hidden="false"/>
    <categoryEntry id="category-character" name="Character" hidden="false"/>
    <categoryEntry id="category-infantry" name="Infantry" hidden="false"/>
    <categoryEntry id="category-terminator" name="Terminator" hidden="false"/>
    <categoryEntry id="category-biker" name="Biker" hidden="false"/>
    <categoryEntry id="category-vehicle" name="Vehicle" hidden="false"/>
    <categoryEntry id="category-walker" name="Walker" hidden="false"/>
    <categoryEntry id="category-skimmer" name="Skimmer" hidden="false"/>
    <categoryEntry id="category-monster" name="Monster" hidden="false"/>
    <categoryEntry id="category-artillery" name="Artillery" hidden="false"/>
  </categoryEntries>
  <forceEntries>
    <forceEntry id="force" name="Task force" hidden="false">
      <categoryLinks>
        <categoryLink id="force-leaders" name="Leaders" targetId="category-leaders" hidden="false" primary="false">
          <constraints>
            <constraint id="force-leaders-max" type="max" value="50" field="limit::points" scope="roster" shared="true" percentValue="true" includeChildSelections="true" includeChildForces="false"/>
          </constraints>
        </categoryLink>
        <categoryLink id="force-troops" name="Troops" targetId="category-troops" hidden="false" primary="false">
          <constraints>
            <constraint id="force-troops-min" type="min" value="25" field="limit::points" scope="roster" shared="true" percentValue="true" includeChildSelections="true" includeChildForces="false"/>
          </constraints>
        </categoryLink>
        <categoryLink id="force-support" name="Support" targetId="category-support" hidden="false" primary="false">
          <constraints>
            <constraint id="force-support-max" type="max" value="50" field="limit::points" scope="roster" shared="true" percentValue="true" includeChildSelections="true" includeChildForces="false"/>
          </constraints>
        </categoryLink>
      </categoryLinks>
    </forceEntry>
  </forceEntries>
  <sharedSelectionEntries>
    <selectionEntry id="service-pistol" name="Service pistol" type="upgrade" hidden="false" collective="false" import="true">
      <profiles>
        <profile id="service-pistol-weapon-profile" name="Service pistol" hidden="false" typeId="weapon" typeName="Weapon">
          <characteristics>
            <characteristic name="Range" typeId="weapon-range">12</characteristic>
            <characteristic name="Strength" typeId="weapon-strength">3</characteristic>
            <characteristic name="Save Modifier" typeId="weapon-save-modifier">-</characteristic>
            <characteristic name="Armour Penetration" typeId="weapon-armour-penetration">D6+3</characteristic>
            <characteristic name="Special" typeId="weapon-special">Close combat</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <costs>
        <cost name="pts" typeId="points" value="1"/>
      </costs>
    </selectionEntry>
    <selectionEntry id="cutlass" name="Cutlass" type="upgrade" hidden="false" collective="false" import="true">
      <profiles>
        <profile id="cutlass-weapon-profile" name="Cutlass" hidden="false" typeId="weapon" typeName="Weapon">
          <characteristics>
            <characteristic name="Range" typeId="weapon-range">Close</characteristic>
            <characteristic name="Strength" typeId="weapon-strength">4</characteristic>
            <characteristic name="Save Modifier" typeId="weapon-save-modifier">-1</characteristic>
            <characteristic name="Armour Penetration" typeId="weapon-armour-penetration">D6+4</characteristic>
            <characteristic name="Special" typeId="weapon-special">Parry</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <costs>
        <cost name="pts" typeId="points" value="2"/>
      </costs>
    </selectionEntry>
    <selectionEntry id="arc-hammer" name="Arc hammer" type="upgrade" hidden="false" collective="false" import="true">
      <profiles>
        <profile id="arc-hammer-weapon-profile" name="Arc hammer" hidden="false" typeId="weapon" typeName="Weapon">
          <characteristics>
            <characteristic name="Range" typeId="weapon-range">Close</characteristic>
            <characteristic name="Strength" typeId="weapon-strength">7</characteristic>
            <characteristic name="Save Modifier" typeId="weapon-save-modifier">-4</characteristic>
            <characteristic name="Armour Penetration" typeId="weapon-armour-penetration">D6+D10+7</characteristic>
            <characteristic name="Special" typeId="weapon-special">Strikes last</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <costs>
        <cost name="pts" typeId="points" value="9"/>
      </costs>
    </selectionEntry>
    <selectionEntry id="carbine" name="Carbine" type="upgrade" hidden="false" collective="false" import="true">
      <profiles>
        <profile id="carbine-weapon-profile" name="Carbine" hidden="false" typeId="weapon" typeName="Weapon">
          <characteristics>
            <characteristic name="Range" typeId="weapon-range">20</characteristic>
            <characteristic name="Strength" typeId="weapon-strength">3</characteristic>
            <characteristic name="Save Modifier" typeId="weapon-save-modifier">-</characteristic>
            <characteristic name="Armour Penetration" typeId="weapon-armour-penetration">D6+3</characteristic>
            <characteristic name="Special" typeId="weapon-special">-</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <costs>
        <cost name="pts" typeId="points" value="1"/>
      </costs>
    </selectionEntry>
    <selectionEntry id="breaker-rifle" name="Breaker rifle" type="upgrade" hidden="false" collective="false" import="true">
      <profiles>
        <profile id="breaker-rifle-weapon-profile" name="Breaker rifle" hidden="false" typeId="weapon" typeName="Weapon">
          <characteristics>
            <characteristic name="Range" typeId="weapon-range">26</characteristic>
            <characteristic name="Strength" typeId="weapon-strength">4</characteristic>
            <characteristic name="Save Modifier" typeId="weapon-save-modifier">-1</characteristic>
            <characteristic name="Armour Penetration" typeId="weapon-armour-penetration">D6+4</characteristic>
            <characteristic name="Special" typeId="weapon-special">-</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <costs>
        <cost name="pts" typeId="points" value="2"/>
      </costs>
    </selectionEntry>
    <selectionEntry id="long-rifle" name="Long rifle" type="upgrade" hidden="false" collective="false" import="true">
      <profiles>
        <profile id="long-rifle-weapon-profile" name="Long rifle" hidden="false" typeId="weapon" typeName="Weapon">
          <characteristics>
            <characteristic name="Range" typeId="weapon-range">40</characteristic>
            <characteristic name="Strength" typeId="weapon-strength">3</characteristic>
            <characteristic name="Save Modifier" typeId="weapon-save-modifier">-1</characteristic>
            <characteristic name="Armour Penetration" typeId="weapon-armour-penetration">D6+3</characteristic>
            <characteristic name="Special" typeId="weapon-special">Picks its target</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <costs>
        <cost name="pts" typeId="points" value="5"/>
      </costs>
    </selectionEntry>
    <selectionEntry id="twin-breaker" name="Twin breaker" type="upgrade" hidden="false" collective="false" import="true">
      <profiles>
        <profile id="twin-breaker-weapon-profile" name="Twin breaker" hidden="false" typeId="weapon" typeName="Weapon">
          <characteristics>
            <characteristic name="Range" typeId="weapon-range">26</characteristic>
            <characteristic name="Strength" typeId="weapon-strength">4</characteristic>
            <characteristic name="Save Modifier" typeId="weapon-save-modifier">-1</characteristic>
            <characteristic name="Armour Penetration" typeId="weapon-armour-penetration">D6+4</characteristic>
            <characteristic name="Special" typeId="weapon-special">Two shots</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <costs>
        <cost name="pts" typeId="points" value="4"/>
      </costs>
    </selectionEntry>
    <selectionEntry id="torch-gun" name="Torch gun" type="upgrade" hidden="false" collective="false" import="true">
      <profiles>
        <profile id="torch-gun-weapon-profile" name="Torch gun" hidden="false" typeId="weapon" typeName="Weapon">
          <characteristics>
            <characteristic name="Range" typeId="weapon-range">8</characteristic>
            <characteristic name="Strength" typeId="weapon-strength">4</characteristic>
            <characteristic name="Save Modifier" typeId="weapon-save-modifier">-2</characteristic>
            <characteristic name="Armour Penetration" typeId="weapon-armour-penetration">D6+4</characteristic>
            <characteristic name="Special" typeId="weapon-special">Burns all in its cone</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <costs>
        <cost name="pts" typeId="points" value="8"/>
      </costs>
    </selectionEntry>
    <selectionEntry id="cutting-beam" name="Cutting beam" type="upgrade" hidden="false" collective="false" import="true">
      <profiles>
        <profile id="cutting-beam-weapon-profile" name="Cutting beam" hidden="false" typeId="weapon" typeName="Weapon">
          <characteristics>
            <characteristic name="Range" typeId="weapon-range">10</characteristic>
            <characteristic name="Strength" typeId="weapon-strength">8</characteristic>
            <characteristic name="Save Modifier" typeId="weapon-save-modifier">-4</characteristic>
            <characteristic name="Armour Penetration" typeId="weapon-armour-penetration">2D6+8</characteristic>
            <characteristic name="Special" typeId="weapon-special">-</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <costs>
        <cost name="pts" typeId="points" value="11"/>
      </costs>
    </selectionEntry>
    <selectionEntry id="chain-gun" name="Chain gun" type="upgrade" hidden="false" collective="false" import="true">
      <profiles>
        <profile id="chain-gun-weapon-profile" name="Chain gun" hidden="false" typeId="weapon" typeName="Weapon">
          <characteristics>
            <characteristic name="Range" typeId="weapon-range">36</characteristic>
            <characteristic name="Strength" typeId="weapon-strength">5</characteristic>
            <characteristic name="Save Modifier" typeId="weapon-save-modifier">-2</characteristic>
            <characteristic name="Armour Penetration" typeId="weapon-armour-penetration">D6+D4+5</characteristic>
            <characteristic name="Special" typeId="weapon-special">Four shots; move or fire</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <costs>
        <cost name="pts" typeId="points" value="14"/>
      </costs>
    </selectionEntry>
    <selectionEntry id="harpoon-launcher" name="Harpoon launcher" type="upgrade" hidden="false" collective="false" import="true">
      <profiles>
        <profile id="harpoon-launcher-weapon-profile" name="Harpoon launcher" hidden="false" typeId="weapon" typeName="Weapon">
          <characteristics>
            <characteristic name="Range" typeId="weapon-range">54</characteristic>
            <characteristic name="Strength" typeId="weapon-strength">8</characteristic>
            <characteristic name="Save Modifier" typeId="weapon-save-modifier">-5</characteristic>
            <characteristic name="Armour Penetration" typeId="weapon-armour-penetration">D6+D10+8</characteristic>
            <characteristic name="Special" typeId="weapon-special">Move or fire</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <costs>
        <cost name="pts" typeId="points" value="32"/>
      </costs>
    </selectionEntry>
    <selectionEntry id="shore-mortar" name="Shore mortar" type="upgrade" hidden="false" collective="false" import="true">
      <profiles>
        <profile id="shore-mortar-weapon-profile" name="Shore mortar" hidden="false" typeId="weapon" typeName="Weapon">
          <characteristics>
            <characteristic name="Range" typeId="weapon-range">14-56</characteristic>
            <characteristic name="Strength" typeId="weapon-strength">4</characteristic>
            <characteristic name="Save Modifier" typeId="weapon-save-modifier">-1</characteristic>
            <characteristic name="Armour Penetration" typeId="weapon-armour-penetration">D6+4</characteristic>
            <characteristic name="Special" typeId="weapon-special">Radius 2; needs no line of sight</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <costs>
        <cost name="pts" typeId="points" value="18"/>
      </costs>
    </selectionEntry>
    <selectionEntry id="deck-gun" name="Deck gun" type="upgrade" hidden="false" collective="false" import="true">
      <profiles>
        <profile id="deck-gun-weapon-profile" name="Deck gun" hidden="false" typeId="weapon" typeName="Weapon">
          <characteristics>
            <characteristic name="Range" typeId="weapon-range">66</characteristic>
            <characteristic name="Strength" typeId="weapon-strength">8</characteristic>
            <characteristic name="Save Modifier" typeId="weapon-save-modifier">-3</characteristic>
            <characteristic name="Armour Penetration" typeId="weapon-armour-penetration">3D6+8</characteristic>
            <characteristic name="Special" typeId="weapon-special">Radius 1</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <costs>
        <cost name="pts" typeId="points" value="40"/>
      </costs>
    </selectionEntry>
    <selectionEntry id="crusher-claw" name="Crusher claw" type="upgrade" hidden="false" collective="false" import="true">
      <profiles>
        <profile id="crusher-claw-weapon-profile" name="Crusher claw" hidden="false" typeId="weapon" typeName="Weapon">
          <characteristics>
            <characteristic name="Range" typeId="weapon-range">Close</characteristic>
            <characteristic name="Strength" typeId="weapon-strength">8</characteristic>
            <characteristic name="Save Modifier" typeId="weapon-save-modifier">-5</characteristic>
            <characteristic name="Armour Penetration" typeId="weapon-armour-penetration">2D6+D12+8</characteristic>
            <characteristic name="Special" typeId="weapon-special">-</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <costs>
        <cost name="pts" typeId="points" value="12"/>
      </costs>
    </selectionEntry>
    <selectionEntry id="spine-volley" name="Spine volley" type="upgrade" hidden="false" collective="false" import="true">
      <profiles>
        <profile id="spine-volley-weapon-profile" name="Spine volley" hidden="false" typeId="weapon" typeName="Weapon">
          <characteristics>
            <characteristic name="Range" typeId="weapon-range">16</characteristic>
            <characteristic name="Strength" typeId="weapon-strength">5</characteristic>
            <characteristic name="Save Modifier" typeId="weapon-save-modifier">-2</characteristic>
            <characteristic name="Armour Penetration" typeId="weapon-armour-penetration">D6+5</characteristic>
            <characteristic name="Special" typeId="weapon-special">Three shots</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <costs>
        <cost name="pts" typeId="points" value="10"/>
      </costs>
    </selectionEntry>
  </sharedSelectionEntries>
  <sharedSelectionEntryGroups>
    <selectionEntryGroup id="generic-vehicle-cards" name="Generic Vehicle Cards" hidden="false" collective="false" import="true">
      <constraints>
        <constraint id="generic-vehicle-cards-max" type="max" value="2" field="selections" scope="parent" shared="true" percentValue="false" includeChildSelections="false" includeChildForces="false"/>
      </constraints>
      <selectionEntries>
        <selectionEntry id="generic-vehicle-cards-bilge-pump" name="Bilge pump" type="upgrade" hidden="false" collective="false" import="true">
          <constraints>
            <constraint id="generic-vehicle-cards-bilge-pump-max" type="max" value="1" field="selections" scope="parent" shared="true" percentValue="false" includeChildSelections="false" includeChildForces="false"/>
          </constraints>
          <infoLinks>
            <infoLink id="generic-vehicle-cards-bilge-pump-rule-bilge-pump" name="Bilge pump" targetId="rule-bilge-pump" type="rule" hidden="false"/>
          </infoLinks>
          <costs>
            <cost name="pts" typeId="points" value="15"/>
          </costs>
        </selectionEntry>
        <selectionEntry id="generic-vehicle-cards-extra-plating" name="Extra plating" type="upgrade" hidden="false" collective="false" import="true">
          <constraints>
            <constraint id="generic-vehicle-cards-extra-plating-max" type="max" value="1" field="selections" scope="parent" shared="true" percentValue="false" includeChildSelections="false" includeChildForces="false"/>
          </constraints>
          <infoLinks>
            <infoLink id="generic-vehicle-cards-extra-plating-rule-extra-plating" name="Extra plating" targetId="rule-extra-plating" type="rule" hidden="false"/>
          </infoLinks>
          <costs>
            <cost name="pts" typeId="points" value="25"/>
          </costs>
        </selectionEntry>
        <selectionEntry id="generic-vehicle-cards-tuned-engine" name="Tuned engine" type="upgrade" hidden="false" collective="false" import="true">
          <constraints>
            <constraint id="generic-vehicle-cards-tuned-engine-max" type="max" value="1" field="selections" scope="parent" shared="true" percentValue="false" includeChildSelections="false" includeChildForces="false"/>
          </constraints>
          <infoLinks>
            <infoLink id="generic-vehicle-cards-tuned-engine-rule-tuned-engine" name="Tuned engine" targetId="rule-tuned-engine" type="rule" hidden="false"/>
          </infoLinks>
          <costs>
            <cost name="pts" typeId="points" value="20"/>
          </costs>
        </selectionEntry>
        <selectionEntry id="generic-vehicle-cards-smoke-pots" name="Smoke pots" type="upgrade" hidden="false" collective="false" import="true">
          <constraints>
            <constraint id="generic-vehicle-cards-smoke-pots-max" type="max" value="1" field="selections" scope="parent" shared="true" percentValue="false" includeChildSelections="false" includeChildForces="false"/>
          </constraints>
          <infoLinks>
            <infoLink id="generic-vehicle-cards-smoke-pots-rule-smoke-pots" name="Smoke pots" targetId="rule-smoke-pots" type="rule" hidden="false"/>
          </infoLinks>
          <costs>
            <cost name="pts" typeId="points" value="5"/>
          </costs>
        </selectionEntry>
      </selectionEntries>
    </selectionEntryGroup>
  </sharedSelectionEntryGroups>
  <sharedRules>
    <rule id="rule-sea-legs" name="Sea legs" hidden="false">
      <description>This unit may re-roll one failed test of any kind in the turn in which it lands.</description>
    </rule>
    <rule id="rule-infiltrators" name="Infiltrators" hidden="false">
      <description>This unit may infiltrate.</description>
    </rule>
    <rule id="rule-dive-armour" name="Dive armour" hidden="false">
      <description>Sealed plate, made for the sea bed. The wearer saves on 2+.</description>
    </rule>
    <rule id="rule-field-repairs" name="Field repairs" hidden="false">
      <description>Instead of shooting, he may mend a vehicle that he touches, on a roll of 4 or more.</description>
    </rule>
    <rule id="rule-dug-in" name="Dug in" hidden="false">
      <description>While this unit is in a fortification and has not moved, it adds 1 to its Leadership.</description>
    </rule>
    <rule id="rule-signals" name="Signals" hidden="false">
      <description>Units within 18 of this model may use the Leadership of its officer.</description>
    </rule>
    <rule id="rule-bilge-pump" name="Bilge pump" hidden="false">
      <description>Once in the game, ignore the loss of speed from one leak.</description>
    </rule>
    <rule id="rule-extra-plating" name="Extra plating" hidden="false">
      <description>Add 2 to the armour.</description>
    </rule>
    <rule id="rule-tuned-engine" name="Tuned engine" hidden="false">
      <description>Add 2 to the speed.</description>
    </rule>
    <rule id="rule-smoke-pots" name="Smoke pots" hidden="false">
      <description>Once in the game, place smoke of radius 1 at the bow.</description>
    </rule>
  </sharedRules>
</gameSystem>
