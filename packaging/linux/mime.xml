<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="$media_type">
    <comment>$document</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.spchar"/>
    <glob pattern="*.spparty"/>
    <glob pattern="*.sprules"/>
  </mime-type>
</mime-info>
