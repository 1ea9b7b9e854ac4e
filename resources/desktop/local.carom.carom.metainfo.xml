<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.carom.carom</id>
  <name>Carom</name>
  <summary>A desktop lab for collisions</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-only</project_license>
  <description>
    <p>
      Carom is a physics lab for teachers, students and programmers. Two blocks and a wall count the
      digits of π, and the count is proved. A sandbox of balls shows gases, piles, drag and flocks.
    </p>
    <p>
      Every run shows its own numerical error. Plots, tables and recordings export for a lab report,
      from the window or from the command line.
    </p>
  </description>
  <launchable type="desktop-id">carom.desktop</launchable>
  <provides>
    <binary>carom</binary>
    <binary>carom-cli</binary>
    <mediatype>application/x-carom-scene</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
