#include "app/import/mt-import-preview.h"

#include <glib/gi18n.h>

#include "app/widgets/mt-dialog.h"
#include "app/widgets/mt-widgets.h"
#include "base/mt-each.h"
#include "base/mt-text.h"

/* More warnings than this fold away, so that the characters stay in sight. */
#define OPEN_WARNINGS 4

static void
add_section (GtkWidget *page, const char *heading, GtkWidget *content)
{
  GtkWidget *section = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);

  gtk_box_append (GTK_BOX (section), mt_label_new (heading, "heading"));
  gtk_box_append (GTK_BOX (section), content);
  gtk_box_append (GTK_BOX (page), section);
}

static void
add_lines (GtkWidget *box, const GPtrArray *lines, guint first, guint end)
{
  for (guint i = first; i < end; i++)
    gtk_box_append (GTK_BOX (box), mt_wrapped_label_new (lines->pdata[i], NULL));
}

static void
add_warnings (GtkWidget *page, const GPtrArray *warnings, guint untold)
{
  const guint count = warnings->len + MAX (untold, 1) - 1;
  const guint open = count > OPEN_WARNINGS + 1 ? OPEN_WARNINGS : count;
  g_autofree char *heading = g_strdup_printf (ngettext ("%u Warning", "%u Warnings", count), count);
  GtkWidget *card = mt_card_new ();

  add_lines (card, warnings, 0, open);
  if (open < count)
    {
      g_autofree char *label =
          g_strdup_printf (ngettext ("%u more", "%u more", count - open), count - open);
      GtkWidget *expander = gtk_expander_new (label);
      GtkWidget *rest = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);

      add_lines (rest, warnings, open, warnings->len);
      gtk_expander_set_child (GTK_EXPANDER (expander), rest);
      mt_widget_name (expander, label);
      gtk_box_append (GTK_BOX (card), expander);
    }
  gtk_widget_add_css_class (card, "import-warnings");
  add_section (page, heading, card);
}

static void
add_characters (GtkWidget *page, const char *heading, const GPtrArray *names, GHashTable *sheets)
{
  const guint shown = MIN (names->len, MT_IMPORT_SAMPLES);
  const guint rest = names->len - shown;
  g_autofree char *more = g_strdup_printf (ngettext ("%u more", "%u more", rest), rest);
  GtkWidget *list = NULL;

  if (shown == 0)
    return;

  list = mt_dialog_new_list ();
  mt_widget_name (list, heading);
  for (guint i = 0; i < shown + (rest > 0); i++)
    {
      const char *title = i < shown ? names->pdata[i] : more;
      GtkWidget *row =
          mt_action_row_new (title, i < shown ? g_hash_table_lookup (sheets, title) : NULL);

      g_object_set (row, "subtitle-lines", 0, "focusable", FALSE, NULL);
      gtk_list_box_append (GTK_LIST_BOX (list), row);
    }
  add_section (page, heading, list);
}

static void
add_unknown_columns (GtkWidget *page, const MtColumns *columns)
{
  g_autoptr (GString) headings = g_string_new (NULL);
  g_autofree char *text = NULL;

  MT_EACH (const MtColumn, column, columns->list)
    if (column->field.kind == MT_FIELD_NOTES && column->shows_title && *column->heading != '\0')
      mt_text_append_item (headings, ", ", column->heading);
  if (headings->len == 0)
    return;

  text = g_strdup_printf (_ ("Into the notes: %s"), headings->str);
  gtk_box_append (GTK_BOX (page), mt_wrapped_label_new (text, NULL));
}

GtkWidget *
mt_import_preview_new (const MtImportReport *report)
{
  const guint added = report->imported->len;
  const guint updated = report->updated->len;
  g_autofree char *to_add =
      g_strdup_printf (ngettext ("%u Character to Add", "%u Characters to Add", added), added);
  g_autofree char *to_update = g_strdup_printf (
      ngettext ("%u Character to Update", "%u Characters to Update", updated), updated);
  GtkWidget *page = mt_dialog_new_page ();

  if (report->warnings->len > 0)
    add_warnings (page, report->warnings, report->untold);
  if (report->columns != NULL)
    add_unknown_columns (page, report->columns);
  add_characters (page, to_update, report->updated, report->sheets);
  add_characters (page, to_add, report->imported, report->sheets);
  return page;
}
