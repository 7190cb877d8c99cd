core_sources += files(
  'mt-notation-hints.c',
  'mt-notation-lexer.c',
  'mt-notation-parser.c',
  'mt-notation-term.c',
  'mt-notation.c',
)
