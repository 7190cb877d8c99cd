/* Workbooks of both kinds: as programs save them, too large, and mangled at random. */

#include "mt-test-import.h"
#include "support/mt-test-zip.h"

#define SEED 5
#define ROUNDS 400

#define CELL(text) "<table:table-cell><text:p>" text "</text:p></table:table-cell>"

static const char tables[] =
    "<style:style style:name='h'><style:table-properties table:display='false'/></style:style>"
    "<table:table table:name='Old' table:style-name='h'><table:table-row>" CELL (
        "Name") "</table:table-row></table:table>"
                "<table:table table:name='Read Me'><table:table-row>" CELL (
                    "Hello") "</table:table-row></table:table>"
                             "<table:table table:name='Cast'><table:table-row table:number-rows-repeated='2'><table:table-cell table:number-columns-repeated='16384'/></table:table-row>"
                             "<table:table-row>" CELL ("Name") CELL ("Str") CELL ("Dex")
                                 CELL ("Wits") CELL (
                                     "Brawl") "</table:table-row>"
                                              "<table:table-row><table:table-cell><office:annotation><text:p>Boss</text:p></office:annotation><text:p>Ann<text:s/>&quot;A&quot;, Lee</text:p></table:table-cell>"
                                              "<table:table-cell table:number-columns-repeated='2' office:value-type='float' office:value='3'><text:p>3,000</text:p></table:table-cell>"
                                              "<table:covered-table-cell/>" CELL (
                                                  "lots") "</table:table-row>"
                                                          "<table:table-row table:number-rows-repeated='1048572'><table:table-cell/></table:table-row></table:table>";

static const char cells[] =
    "\xef\xbb\xbf<x:worksheet><x:row r='3'><x:c t='s'><x:v>0</x:v></x:c><x:c t='s'><x:v>1</x:v></x:c>"
    "<x:c t='inlineStr'><x:is><x:t>Dex</x:t></x:is></x:c><x:c t='str'><x:v>Wits</x:v></x:c><x:c t='str'><x:v>Brawl</x:v></x:c></x:row>"
    "<x:row r='4'><x:c r='A4' t='s'><x:v>2</x:v></x:c><x:c r='B4'><x:v>2.9999999999999996</x:v></x:c>"
    "<x:c r='C4'><x:f>1+2</x:f><x:v>3</x:v></x:c><x:c r='E4'><x:f>B4</x:f></x:c></x:row></x:worksheet>";

static GBytes *
make_xlsx (const char *sheet)
{
  return mt_test_zip ((const char *[]){
      "xl/workbook.xml",
      "<workbook><sheet name='Old' state='hidden' r:id='0'/><sheet name='Read Me' r:id='1'/><sheet name='Cast' r:id='2'/></workbook>",
      "xl/_rels/workbook.xml.rels",
      "<Relationships><Relationship Id='1' Target='b.xml'/><Relationship Id='2' Target='/xl/a.xml'/></Relationships>",
      "xl/sharedStrings.xml",
      "<sst><si><t>Name</t></si><si><t>Str</t><rPh><t>ch</t></rPh></si><si><r><t>Ann </t></r><r><t>\"A\", Lee</t></r></si></sst>",
      "xl/b.xml", "<worksheet><row><c t='str'><v>Hello</v></c></row></worksheet>", "xl/a.xml",
      sheet, NULL });
}

typedef struct
{
  GBytes *(*make) (const char *xml);
  const char *xml;
} Kind;

static MtImportReport *
import (MtWorkspace *workspace, GBytes *bytes, gboolean is_preview, GError **error)
{
  return mt_test_try_import (workspace, g_bytes_get_data (bytes, NULL),
                             (gssize) g_bytes_get_size (bytes), &(MtImportRequest){ is_preview },
                             error);
}

static void
test_read (gconstpointer data)
{
  const Kind *kind = data;
  g_autoptr (MtWorkspace) workspace = mt_test_start_workspace ("wod");
  g_autoptr (GBytes) bytes = kind->make (kind->xml);
  g_autoptr (GError) error = NULL;
  g_autoptr (MtImportReport) report = import (workspace, bytes, FALSE, &error);

  g_assert_no_error (error);
  mt_test_assert_values (workspace, "Ann \"A\", Lee", "strength=3 dexterity=3 wits=1 brawl=0");
  g_assert_cmpuint (report->warnings->len, ==, 1);
  g_assert_true (g_str_has_prefix (report->warnings->pdata[0], "Row 4, column E (Brawl)"));
  g_assert_cmpuint (report->left_behind->len, ==, 1);
  g_assert_cmpstr (report->left_behind->pdata[0], ==, "The sheet “Read Me”");
}

static void
refuse (MtWorkspace *workspace, GBytes *taken, const char *part)
{
  g_autoptr (GBytes) bytes = taken;

  mt_test_refuse_import (workspace, g_bytes_get_data (bytes, NULL),
                         (gssize) g_bytes_get_size (bytes), part);
}

static void
test_refusals (void)
{
  g_autoptr (MtWorkspace) workspace = mt_test_start_workspace ("wod");
  g_autofree char *spaces = g_strnfill ((gsize) MT_WORKBOOK_MAX_MEGABYTES << 20, ' ');

  refuse (workspace, mt_test_zip ((const char *[]){ "content.xml", spaces, NULL }), "128 MB");
  refuse (workspace, mt_test_zip ((const char *[]){ "a.txt", "a", NULL }), "no .xlsx");
  refuse (workspace, mt_test_make_ods (""), "empty");
  refuse (workspace, mt_test_make_ods ("<table:table>"), "damaged");
  refuse (workspace,
          mt_test_make_ods ("<table><table-row number-rows-repeated='99999999999'>" CELL (
              "a") "</table-row></table>"),
          "1000000 rows");
  refuse (workspace, make_xlsx ("<row><c r='ZZZZZZZZZZZZZZZ1'><v>1</v></c></row>"), "1000 columns");
}

/* Odd rounds change the XML, and even ones the packed bytes. */
static void
test_fuzz (gconstpointer data)
{
  const Kind *kind = data;
  g_autoptr (MtWorkspace) workspace = mt_test_start_workspace ("wod");
  g_autoptr (GRand) rand = g_rand_new_with_seed (SEED);
  int accepted = 0;

  for (int round = 0; round < ROUNDS; round++)
    {
      g_autofree char *xml = g_strdup (kind->xml);
      g_autoptr (GByteArray) packed = NULL;
      g_autoptr (MtImportReport) report = NULL;
      g_autoptr (GError) error = NULL;

      if (round % 2 == 1)
        xml[g_rand_int_range (rand, 0, (int) strlen (xml))] = "09AZ<'/ -"[round / 2 % 9];
      packed = g_bytes_unref_to_array (kind->make (xml));
      if (round % 2 == 0)
        packed->data[g_rand_int_range (rand, 0, (int) packed->len)] = (guint8) g_rand_int (rand);
      report = mt_test_try_import (workspace, (const char *) packed->data, packed->len,
                                   &(MtImportRequest){ TRUE }, &error);
      accepted += report != NULL;
      if (report == NULL)
        g_assert_error (error, MT_ERROR, MT_ERROR_INPUT);
    }
  g_assert_cmpint (accepted, >, ROUNDS / 10);
  g_assert_cmpint (accepted, <, ROUNDS);
}

int
main (int argc, char **argv)
{
  static const Kind ods = { mt_test_make_ods, tables };
  static const Kind xlsx = { make_xlsx, cells };

  mt_test_init (&argc, &argv);
  g_test_add_data_func ("/workbooks/ods", &ods, test_read);
  g_test_add_data_func ("/workbooks/xlsx", &xlsx, test_read);
  g_test_add_func ("/workbooks/refusals", test_refusals);
  g_test_add_data_func ("/workbooks/fuzz/ods", &ods, test_fuzz);
  g_test_add_data_func ("/workbooks/fuzz/xlsx", &xlsx, test_fuzz);
  return g_test_run ();
}
