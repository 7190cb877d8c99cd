core_sources += files(
  'mt-beyond-armor.c',
  'mt-beyond-combat.c',
  'mt-beyond-modifiers.c',
  'mt-beyond.c',
  'mt-dnd5e-attack.c',
  'mt-dnd5e.c',
  'mt-foundry-armor.c',
  'mt-foundry-attacks.c',
  'mt-foundry-combat.c',
  'mt-foundry-effects.c',
  'mt-foundry.c',
  'mt-stat-block.c',
)
