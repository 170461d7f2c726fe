<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.beachhead.Beachhead</id>
  <name>Beachhead</name>
  <summary>Army lists, scenarios and battles for the tabletop</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Beachhead prepares a game of Warhammer 40,000, with no need of a network.
      It is an unofficial fan tool, neither made nor endorsed by Games Workshop.
    </p>
    <ul>
      <li>Write army lists, or bring them in from rosters, spreadsheets and text</li>
      <li>Write a scenario on a map, and deploy both armies with every rule checked</li>
      <li>Print a pack for the table, and keep the score as you play</li>
    </ul>
  </description>
  <launchable type="desktop-id">beachhead.desktop</launchable>
  <provides>
    <binary>beachhead</binary>
    <mediatype>application/x-beachhead-battle</mediatype>
    <mediatype>application/x-beachhead-army</mediatype>
    <mediatype>application/x-beachhead-side</mediatype>
    <mediatype>application/x-beachhead-scenario</mediatype>
    <mediatype>application/x-beachhead-rules</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.2.0" date="2026-12-25"/>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>
