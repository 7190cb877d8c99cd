data_resources = gnome.compile_resources('mt-data', 'data.gresource.xml', c_name: 'mt_data')
