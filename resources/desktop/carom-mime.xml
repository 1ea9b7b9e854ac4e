<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <!-- For systems that lack it, where every .toml file would else be taken for a scene. -->
  <mime-type type="application/toml">
    <sub-class-of type="text/plain"/>
    <glob pattern="*.toml"/>
  </mime-type>
  <mime-type type="application/x-carom-scene">
    <comment>Carom scene</comment>
    <sub-class-of type="application/toml"/>
    <icon name="carom"/>
    <!-- Other programs' files end in .toml too, so the content decides. -->
    <glob pattern="*.toml" weight="40"/>
    <magic priority="60">
      <match type="string" offset="0:1024" value="experiment = &quot;blocks&quot;"/>
      <match type="string" offset="0:1024" value="experiment = &quot;balls&quot;"/>
      <match type="string" offset="0:1024" value="experiment = 'blocks'"/>
      <match type="string" offset="0:1024" value="experiment = 'balls'"/>
    </magic>
  </mime-type>
</mime-info>
