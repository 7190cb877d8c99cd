core_sources += files(
  'mt-beyond-armor.c',
  'mt-beyond-modifiers.c',
  'mt-beyond.c',
  'mt-dnd5e.c',
  'mt-foundry-armor.c',
  'mt-foundry-effects.c',
  'mt-foundry.c',
  'mt-node.c',
)
