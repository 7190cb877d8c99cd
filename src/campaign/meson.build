core_sources += files(
  'mt-campaign-validation.c',
  'mt-campaign.c',
  'mt-change.c',
  'mt-character.c',
  'mt-entry.c',
  'mt-event.c',
  'mt-items.c',
  'mt-ledger.c',
  'mt-refusal.c',
  'mt-roll-group.c',
  'mt-roll.c',
)
subdir('stored')
subdir('values')
