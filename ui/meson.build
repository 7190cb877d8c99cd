ui_resources = gnome.compile_resources('mt-ui', 'ui.gresource.xml', c_name: 'mt_ui')
