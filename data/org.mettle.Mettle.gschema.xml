<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="mettle">
  <!-- The values are the places in the lists of the Preferences dialog. -->
  <enum id="org.mettle.Mettle.ColorScheme">
    <value nick="system" value="0"/>
    <value nick="light" value="1"/>
    <value nick="dark" value="2"/>
  </enum>
  <enum id="org.mettle.Mettle.AnimationSpeed">
    <value nick="slow" value="0"/>
    <value nick="normal" value="1"/>
    <value nick="fast" value="2"/>
    <value nick="off" value="3"/>
  </enum>

  <schema id="org.mettle.Mettle" path="/org/mettle/Mettle/">
    <key name="color-scheme" enum="org.mettle.Mettle.ColorScheme">
      <default>'system'</default>
      <summary>Colour scheme</summary>
      <description>Whether the window is light, dark, or as the desktop prefers.</description>
    </key>
    <key name="animation-speed" enum="org.mettle.Mettle.AnimationSpeed">
      <default>'normal'</default>
      <summary>Animation speed</summary>
      <description>How fast dice tumble and points drain. Nothing moves while the desktop has animations off.</description>
    </key>
  </schema>
</schemalist>
