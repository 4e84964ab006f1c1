<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>$app_id</id>
  <name>$title</name>
  <summary>$summary</summary>
  <description>
    <p>$details</p>
  </description>
  <developer_name>$author</developer_name>
  <metadata_license>MIT</metadata_license>
  <project_license>$licence</project_license>
  <launchable type="desktop-id">$command.desktop</launchable>
  <provides>
    <binary>$command</binary>
    <mediatype>$media_type</mediatype>
  </provides>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-fantasy">mild</content_attribute>
  </content_rating>
  <releases>
    <release version="$version" date="$date"/>
  </releases>
</component>
