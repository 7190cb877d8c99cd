#include "app/import/mt-import-preview.h"

#include <glib/gi18n.h>

#include "app/import/mt-import-names.h"
#include "app/widgets/mt-dialog.h"
#include "app/widgets/mt-widgets.h"
#include "base/mt-each.h"
#include "base/mt-text.h"

/* More warnings than this fold away, so that the characters stay in sight. */
#define OPEN_WARNINGS 4
#define SHOWN_LEFT_BEHIND 50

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

/* It can be long, and matters less than who comes in. */
static void
add_left_behind (GtkWidget *page, const GPtrArray *lines)
{
  GtkWidget *card = mt_card_new ();

  add_lines (card, lines, 0, MIN (lines->len, SHOWN_LEFT_BEHIND));
  if (lines->len > SHOWN_LEFT_BEHIND)
    {
      const guint rest = lines->len - SHOWN_LEFT_BEHIND;
      g_autofree char *more = g_strdup_printf (ngettext ("%u more", "%u more", rest), rest);

      gtk_box_append (GTK_BOX (card), mt_label_new (more, NULL));
    }
  add_section (page, _ ("Left Behind"), card);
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
mt_import_preview_new (const MtImportReport *report, GHashTable *left_out)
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
  if (updated > 0)
    gtk_box_append (GTK_BOX (page),
                    mt_import_names_new (to_update, report->updated, report, left_out));
  if (added > 0)
    gtk_box_append (GTK_BOX (page),
                    mt_import_names_new (to_add, report->imported, report, left_out));
  if (report->left_behind->len > 0)
    add_left_behind (page, report->left_behind);
  return page;
}
