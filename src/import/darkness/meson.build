core_sources += files(
  'mt-dots.c',
  'mt-foundry-classic.c',
  'mt-foundry-vampire.c',
  'mt-progeny.c',
)
