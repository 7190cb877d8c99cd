<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/mettle/Mettle">
    <file>examples/classic-wod.json</file>
    <file>examples/cofd.json</file>
    <file>examples/destiny.json</file>
    <file>examples/focus.json</file>
    <file>examples/v5.json</file>
    <file>examples/wod.json</file>
    <file>games/classic-wod.json</file>
    <file>games/cofd.json</file>
    <file>games/destiny.json</file>
    <file>games/focus.json</file>
    <file>games/v5.json</file>
    <file>games/wod.json</file>
    <file>schema/1.sql</file>
    <file>schema/2.sql</file>
  </gresource>
</gresources>
