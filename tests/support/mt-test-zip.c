#include "mt-test-zip.h"

#include <archive.h>
#include <archive_entry.h>

static la_ssize_t
append (struct archive *archive, void *packed, const void *bytes, size_t length)
{
  g_byte_array_append (packed, bytes, length);
  return (la_ssize_t) length;
}

GBytes *
mt_test_zip (const char *const *parts)
{
  struct archive *archive = archive_write_new ();
  GByteArray *packed = g_byte_array_new ();

  archive_write_set_format_zip (archive);
  archive_write_set_bytes_in_last_block (archive, 1);
  g_assert_cmpint (archive_write_open (archive, packed, NULL, append, NULL), ==, ARCHIVE_OK);
  for (; *parts != NULL; parts += 2)
    {
      struct archive_entry *entry = archive_entry_new ();

      archive_entry_set_pathname (entry, parts[0]);
      archive_entry_set_filetype (entry, AE_IFREG);
      archive_write_header (archive, entry);
      archive_write_data (archive, parts[1], strlen (parts[1]));
      archive_entry_free (entry);
    }
  archive_write_free (archive);
  return g_byte_array_free_to_bytes (packed);
}

GBytes *
mt_test_make_ods (const char *tables)
{
  g_autofree char *content =
      g_strconcat ("<office:document-content>", tables, "</office:document-content>", NULL);

  return mt_test_zip ((const char *[]){ "content.xml", content, NULL });
}
