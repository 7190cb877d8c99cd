app_page = configure_file(
  input: 'mettle.1.in',
  output: '@BASENAME@',
  configuration: {'VERSION': meson.project_version()},
)
install_man(app_page)

# Its commands come from the program itself, which a cross build may be unable to run.
cli_page = []
if meson.can_run_host_binaries()
  cli_page = custom_target(
    input: 'mettle-cli.1.in',
    output: '@BASENAME@',
    command: [find_program('../../build-aux/write-cli-page'), '@INPUT@', meson.project_version(), cli],
    capture: true,
    install: true,
    install_dir: get_option('mandir') / 'man1',
  )
endif
