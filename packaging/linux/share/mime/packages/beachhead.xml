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
  <mime-type type="application/x-beachhead-army">
    <comment>Beachhead army list</comment>
    <sub-class-of type="application/json"/>
    <icon name="beachhead"/>
    <glob pattern="*.beachhead-army"/>
  </mime-type>
  <mime-type type="application/x-beachhead-side">
    <comment>One side of a Beachhead battle</comment>
    <sub-class-of type="application/json"/>
    <icon name="beachhead"/>
    <glob pattern="*.beachhead-side"/>
  </mime-type>
  <mime-type type="application/x-beachhead-scenario">
    <comment>Beachhead scenario</comment>
    <sub-class-of type="text/plain"/>
    <icon name="beachhead"/>
    <glob pattern="*.beachhead-scenario"/>
  </mime-type>
  <mime-type type="application/x-beachhead-rules">
    <comment>Beachhead house rules</comment>
    <sub-class-of type="application/json"/>
    <icon name="beachhead"/>
    <glob pattern="*.beachhead-rules"/>
  </mime-type>
</mime-info>
