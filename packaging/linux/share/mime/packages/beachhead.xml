<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-beachhead-battle">
    <comment>Beachhead battle</comment>
    <sub-class-of type="application/json"/>
    <icon name="beachhead"/>
    <glob pattern="*.beachhead"/>
    <magic priority="60">
      <match type="string" offset="0:32" value="&quot;format&quot;: &quot;beachhead-battle&quot;"/>
    </magic>
  </mime-type>
</mime-info>
