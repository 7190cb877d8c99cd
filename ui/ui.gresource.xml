<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/mettle/Mettle">
    <file preprocess="xml-stripblanks">mt-add-trait-popover.ui</file>
    <file preprocess="xml-stripblanks">mt-boost-popover.ui</file>
    <file preprocess="xml-stripblanks">mt-clock-bar.ui</file>
    <file preprocess="xml-stripblanks">mt-combatant-row.ui</file>
    <file preprocess="xml-stripblanks">mt-damage-bar.ui</file>
    <file preprocess="xml-stripblanks">mt-damage-popover.ui</file>
    <file preprocess="xml-stripblanks">mt-feature-editor.ui</file>
    <file preprocess="xml-stripblanks">mt-fight-dialog.ui</file>
    <file preprocess="xml-stripblanks">mt-fight-pane.ui</file>
    <file preprocess="xml-stripblanks">mt-gate-note.ui</file>
    <file preprocess="xml-stripblanks">mt-health-card.ui</file>
    <file preprocess="xml-stripblanks">mt-history-dialog.ui</file>
    <file preprocess="xml-stripblanks">mt-import-dialog.ui</file>
    <file preprocess="xml-stripblanks">mt-new-campaign.ui</file>
    <file preprocess="xml-stripblanks">mt-odds-button.ui</file>
    <file preprocess="xml-stripblanks">mt-parties.ui</file>
    <file preprocess="xml-stripblanks">mt-party-view.ui</file>
    <file preprocess="xml-stripblanks">mt-pool-card.ui</file>
    <file preprocess="xml-stripblanks">mt-real-dice-bar.ui</file>
    <file preprocess="xml-stripblanks">mt-restore-form.ui</file>
    <file preprocess="xml-stripblanks">mt-result-card.ui</file>
    <file preprocess="xml-stripblanks">mt-roll-pane.ui</file>
    <file preprocess="xml-stripblanks">mt-roster-pane.ui</file>
    <file preprocess="xml-stripblanks">mt-sheet-header.ui</file>
    <file preprocess="xml-stripblanks">mt-sheet.ui</file>
    <file preprocess="xml-stripblanks">mt-sidebar.ui</file>
    <file preprocess="xml-stripblanks">mt-toast.ui</file>
    <file preprocess="xml-stripblanks">mt-window.ui</file>
    <file>dark.css</file>
    <file>high-contrast.css</file>
    <file>style.css</file>
  </gresource>
  <gresource prefix="/org/mettle/Mettle/icons/scalable/apps">
    <file alias="mettle-boost-symbolic.svg">../data/icons/mettle-boost-symbolic.svg</file>
    <file alias="mettle-chart-symbolic.svg">../data/icons/mettle-chart-symbolic.svg</file>
    <file alias="mettle-fight-symbolic.svg">../data/icons/mettle-fight-symbolic.svg</file>
    <file alias="org.mettle.Mettle.svg">../data/icons/org.mettle.Mettle.svg</file>
  </gresource>
</gresources>
