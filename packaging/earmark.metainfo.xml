<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.earmark.Earmark</id>
  <name>Earmark</name>
  <summary>Turn recordings into records you have checked</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Earmark transcribes dictated invoices, interviews and product notes on your own computer, and
      shows each field beside the seconds of audio that it came from. You check it, accept it, and
      export it.
    </p>
  </description>
  <launchable type="desktop-id">earmark.desktop</launchable>
  <provides>
    <binary>earmark</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
