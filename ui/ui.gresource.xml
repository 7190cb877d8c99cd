<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/mettle/Mettle">
    <file preprocess="xml-stripblanks">backup/mt-restore-form.ui</file>
    <file preprocess="xml-stripblanks">campaign/mt-clock-bar.ui</file>
    <file preprocess="xml-stripblanks">campaign/mt-history-dialog.ui</file>
    <file preprocess="xml-stripblanks">campaign/mt-new-campaign.ui</file>
    <file preprocess="xml-stripblanks">entries/mt-effect-row.ui</file>
    <file preprocess="xml-stripblanks">entries/mt-give-popover.ui</file>
    <file preprocess="xml-stripblanks">entries/mt-giving-terms.ui</file>
    <file preprocess="xml-stripblanks">fight/mt-combatant-row.ui</file>
    <file preprocess="xml-stripblanks">fight/mt-damage-bar.ui</file>
    <file preprocess="xml-stripblanks">fight/mt-damage-popover.ui</file>
    <file preprocess="xml-stripblanks">fight/mt-encounter-page.ui</file>
    <file preprocess="xml-stripblanks">fight/mt-fight-dialog.ui</file>
    <file preprocess="xml-stripblanks">fight/mt-fight-pane.ui</file>
    <file preprocess="xml-stripblanks">import/mt-import-dialog.ui</file>
    <file preprocess="xml-stripblanks">mt-toast.ui</file>
    <file preprocess="xml-stripblanks">mt-window.ui</file>
    <file preprocess="xml-stripblanks">party/mt-party-view.ui</file>
    <file preprocess="xml-stripblanks">players/mt-players-window.ui</file>
    <file preprocess="xml-stripblanks">roll/mt-odds-button.ui</file>
    <file preprocess="xml-stripblanks">roll/mt-opponent-picker.ui</file>
    <file preprocess="xml-stripblanks">roll/mt-real-dice-bar.ui</file>
    <file preprocess="xml-stripblanks">roll/mt-result-card.ui</file>
    <file preprocess="xml-stripblanks">roll/mt-roll-pane.ui</file>
    <file preprocess="xml-stripblanks">roster/mt-roster-pane.ui</file>
    <file preprocess="xml-stripblanks">roster/mt-sidebar.ui</file>
    <file preprocess="xml-stripblanks">sheet/mt-add-trait-popover.ui</file>
    <file preprocess="xml-stripblanks">sheet/mt-boost-popover.ui</file>
    <file preprocess="xml-stripblanks">sheet/mt-feature-editor.ui</file>
    <file preprocess="xml-stripblanks">sheet/mt-health-card.ui</file>
    <file preprocess="xml-stripblanks">sheet/mt-pool-card.ui</file>
    <file preprocess="xml-stripblanks">sheet/mt-sheet-header.ui</file>
    <file preprocess="xml-stripblanks">sheet/mt-sheet.ui</file>
    <file preprocess="xml-stripblanks">widgets/mt-gate-note.ui</file>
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
