#include "export/mt-printed-sheet.h"

#include <cairo-pdf.h>
#include <gio/gio.h>
#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "base/mt-error.h"
#include "base/mt-text.h"
#include "campaign/mt-campaign-validation.h"
#include "campaign/values/mt-dice-pool.h"
#include "campaign/values/mt-entry-text.h"
#include "campaign/values/mt-health.h"
#include "commands/rolling/mt-extended-actions.h"
#include "commands/sheet/mt-roll-templates.h"
#include "export/mt-printed-tracks.h"
#include "export/mt-printed-traits.h"

#define PORTRAIT_SIDE 80.0
#define PORTRAIT_RADIUS 8.0
#define GAP 12.0
#define LINE_GAP 3.0
#define WRITING_LINE 19.0
#define MAX_LEDGER_LINES 10 /* the latest */

static cairo_status_t
read_png (void *stream, unsigned char *data, unsigned int length)
{
  return g_input_stream_read (stream, data, length, NULL, NULL) == (gssize) length
             ? CAIRO_STATUS_SUCCESS
             : CAIRO_STATUS_READ_ERROR;
}

/* Returns whether there was a picture to draw. */
static gboolean
draw_portrait (MtPages *pages, GBytes *png)
{
  const double x = pages->width - PORTRAIT_SIDE;
  g_autoptr (GInputStream) stream = NULL;
  cairo_surface_t *image = NULL;
  int side = 0;

  if (png == NULL || !mt_portrait_is_valid (png))
    return FALSE;
  stream = g_memory_input_stream_new_from_bytes (png);
  image = cairo_image_surface_create_from_png_stream (read_png, stream);
  if (cairo_surface_status (image) == CAIRO_STATUS_SUCCESS)
    side = MIN (cairo_image_surface_get_width (image), cairo_image_surface_get_height (image));

  if (side > 0)
    {
      cairo_save (pages->cr);
      mt_pages_outline (pages, x, 0, PORTRAIT_SIDE, PORTRAIT_SIDE, PORTRAIT_RADIUS);
      cairo_clip (pages->cr);
      cairo_translate (pages->cr, x, 0);
      cairo_scale (pages->cr, PORTRAIT_SIDE / side, PORTRAIT_SIDE / side);
      cairo_set_source_surface (pages->cr, image, 0, 0);
      cairo_paint (pages->cr);
      cairo_restore (pages->cr);
    }
  cairo_surface_destroy (image);
  return side > 0;
}

static void
print_header (MtPages *pages, const MtCampaign *campaign, const MtCharacter *character,
              GBytes *portrait)
{
  const char *concept = mt_texts_get (character->details, MT_DETAIL_CONCEPT);
  const gboolean has_portrait = draw_portrait (pages, portrait);
  const double width = pages->width - (has_portrait ? PORTRAIT_SIDE + GAP : 0);

  mt_pages_flow (pages,
                 mt_pages_typeset (pages, MT_FONT_HEADING, width, "%s", campaign->game->label),
                 MT_INK_ACCENT);
  mt_pages_flow (pages,
                 mt_pages_typeset (pages, MT_FONT_TITLE, width, MT_ISOLATE ("%s"), character->name),
                 MT_INK_TEXT);
  if (*concept != '\0')
    mt_pages_flow (
        pages,
        mt_pages_typeset (pages, MT_FONT_BODY, width, "<big>" MT_ISOLATE ("%s") "</big>", concept),
        MT_INK_FAINT);

  pages->y += LINE_GAP;
  MT_EACH (const MtDetail, detail, campaign->game->details)
    mt_pages_flow (pages,
                   mt_pages_typeset (pages, MT_FONT_BODY, width, "<b>%s</b>  " MT_ISOLATE ("%s"),
                                     detail->label, mt_texts_get (character->details, detail->id)),
                   MT_INK_TEXT);
  if (has_portrait && pages->recordings->len == 1)
    pages->y = MAX (pages->y, PORTRAIT_SIDE);
}

static void
print_heading (MtPages *pages, const char *heading)
{
  pages->y += GAP;
  mt_pages_make_room (pages, 2 * WRITING_LINE);
  mt_pages_flow (pages, mt_pages_typeset (pages, MT_FONT_HEADING, pages->width, "%s", heading),
                 MT_INK_ACCENT);
  mt_pages_rule (pages, 0, pages->y + LINE_GAP / 2, pages->width);
  pages->y += LINE_GAP;
}

/* A line that opens with a name in bold. */
static void
print_named_line (MtPages *pages, const char *name, const char *text)
{
  pages->y += LINE_GAP;
  mt_pages_flow (pages,
                 mt_pages_typeset (pages, MT_FONT_BODY, pages->width,
                                   "<b>" MT_ISOLATE ("%s") "</b>  " MT_ISOLATE ("%s"), name, text),
                 MT_INK_TEXT);
}

static void
print_affinities (MtPages *pages, const MtGame *game, const MtCharacter *character)
{
  g_autofree char *affinities = mt_affinities_describe (game, character);

  if (*affinities != '\0')
    mt_pages_flow (pages, mt_pages_typeset (pages, MT_FONT_BODY, pages->width, "%s", affinities),
                   MT_INK_TEXT);
}

/* Each paragraph runs in the direction of its own script. */
static void
print_prose (MtPages *pages, const char *text)
{
  PangoLayout *layout = NULL;

  if (*text == '\0')
    return;
  layout = mt_pages_typeset (pages, MT_FONT_BODY, pages->width, "%s", text);
  pango_layout_set_auto_dir (layout, TRUE);
  pages->y += LINE_GAP;
  mt_pages_flow (pages, layout, MT_INK_TEXT);
}

static void
print_saved_rolls (MtPages *pages, const MtCampaign *campaign, const MtCharacter *character)
{
  if (character->saved_rolls->len > 0)
    print_heading (pages, _ ("Saved Rolls"));
  MT_EACH_IN_ARRAY (const MtSavedRoll, roll, character->saved_rolls)
    {
      g_autofree char *pool = mt_roll_template_describe (campaign, character, &roll->roll_template);
      g_autofree char *damage = mt_dice_pool_reformat (campaign, character, roll->damage);
      g_autofree char *cost = mt_saved_roll_describe_cost (roll, character);
      g_autoptr (GString) text = g_string_new (pool);

      if (*damage != '\0')
        {
          g_string_append (text, " · ");
          g_string_append_printf (text, _ ("Damage %s"), damage);
        }
      if (roll->wound != NULL)
        g_string_append_printf (
            text, " · %s",
            mt_named_get_label (mt_game_get_damage_kinds (campaign->game), roll->wound));
      if (roll->forcing != MT_FORCES_NO_SAVE)
        mt_text_append_item (text, " · ", mt_forcing_get_label (roll->forcing));
      if (cost != NULL)
        mt_text_append_item (text, " · ", cost);
      print_named_line (pages, roll->roll_template.name, text->str);
    }
}

static void
print_extended_actions (MtPages *pages, const MtCampaign *campaign, const MtCharacter *character)
{
  if (character->extended_actions->len > 0)
    print_heading (pages, _ ("Extended Actions"));
  MT_EACH_IN_ARRAY (const MtExtendedAction, extended_action, character->extended_actions)
    {
      g_autofree char *pool =
          mt_roll_template_describe (campaign, character, &extended_action->roll_template);
      g_autofree char *progress = mt_extended_action_describe (extended_action);
      g_autofree char *text = g_strconcat (pool, " · ", progress, NULL);

      print_named_line (pages, extended_action->roll_template.name, text);
    }
}

static void
print_features (MtPages *pages, const MtFeatureWords *words, const MtCharacter *character)
{
  if (words->label == NULL || character->features->len == 0)
    return;

  print_heading (pages, words->plural);
  MT_EACH_IN_ARRAY (const MtFeature, feature, character->features)
    {
      g_autofree char *cost = mt_feature_describe_cost (feature);
      g_autofree char *source = g_strdup_printf ("%s: %s", words->source, feature->source);

      print_named_line (pages, feature->origin, *feature->source != '\0' ? source : "");
      print_named_line (pages, mt_feature_get_label (feature), cost);
      print_prose (pages, feature->text);
    }
}

/* Conditions and boosts share a heading. */
static void
print_entries (MtPages *pages, const MtCampaign *campaign, const MtCharacter *character,
               MtEntryKind kind, const char *heading)
{
  MT_EACH_IN_ARRAY (const MtEntry, entry, character->entries)
    {
      g_autofree char *title = mt_entry_get_title (campaign, character, entry);
      g_autofree char *details = mt_entry_describe_details (campaign, character, entry);

      if (MAX (entry->kind, MT_ENTRY_CONDITION) != kind)
        continue;
      if (heading != NULL)
        print_heading (pages, g_steal_pointer (&heading));
      print_named_line (pages, title, details);
      print_prose (pages, entry->text);
    }
}

static void
print_experience (MtPages *pages, const MtGame *game, const GArray *ledger)
{
  g_autofree char *sum = mt_experience_describe (mt_ledger_add_up (ledger), game);

  if (ledger->len == 0)
    return;
  print_heading (pages, _ ("Experience"));
  print_named_line (pages, sum, "");
  for (guint i = ledger->len; i-- > 0 && i + MAX_LEDGER_LINES >= ledger->len;)
    {
      const MtLedgerLine *line = &g_array_index (ledger, MtLedgerLine, i);
      g_autofree char *text = mt_ledger_line_describe_whole (line, game);

      print_prose (pages, text);
    }
}

/* Rules the rest of the last page for handwriting, but never adds a page for that. */
static void
print_notes (MtPages *pages, const char *notes)
{
  if (*notes == '\0' && pages->y + GAP + 2 * WRITING_LINE > pages->height)
    return;

  print_heading (pages, _ ("Notes"));
  print_prose (pages, notes);
  while (pages->y + WRITING_LINE <= pages->height)
    {
      pages->y += WRITING_LINE;
      mt_pages_rule (pages, 0, pages->y, pages->width);
    }
}

MtPages *
mt_print_sheet (MtPaper paper, const MtCampaign *campaign, const MtCharacter *character,
                GBytes *portrait)
{
  g_autofree char *footer =
      g_strdup_printf (MT_ISOLATE ("%s") " · " MT_ISOLATE ("%s"), character->name, campaign->name);
  MtPages *pages = mt_pages_new (paper, footer);

  print_header (pages, campaign, character, portrait);
  mt_print_tracks (pages, campaign, character);
  print_affinities (pages, campaign->game, character);
  mt_print_traits (pages, campaign, character);
  print_entries (pages, campaign, character, MT_ENTRY_MERIT, _ ("Merits"));
  print_entries (pages, campaign, character, MT_ENTRY_GEAR, _ ("Gear"));
  print_saved_rolls (pages, campaign, character);
  print_features (pages, &campaign->game->features, character);
  print_extended_actions (pages, campaign, character);
  print_entries (pages, campaign, character, MT_ENTRY_CONDITION, _ ("Conditions and Boosts"));
  print_experience (pages, campaign->game, character->ledger);
  print_notes (pages, mt_texts_get (character->details, MT_DETAIL_NOTES));
  return pages;
}

static cairo_status_t
write_pdf (void *pdf, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (pdf, data, length);
  return CAIRO_STATUS_SUCCESS;
}

GBytes *
mt_print_pdf (const MtCampaign *campaign, const GPtrArray *characters, GHashTable *portraits,
              GError **error)
{
  const MtPaper paper = mt_paper_get_usual ();
  g_autoptr (GByteArray) pdf = g_byte_array_new ();
  cairo_surface_t *surface =
      cairo_pdf_surface_create_for_stream (write_pdf, pdf, paper.width, paper.height);
  cairo_t *cr = cairo_create (surface);
  cairo_status_t status = CAIRO_STATUS_SUCCESS;

  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_CREATOR, "Mettle");
  MT_EACH (const MtCharacter, character, characters)
    {
      g_autoptr (MtPages) pages = mt_print_sheet (
          paper, campaign, character,
          character->portrait != NULL ? g_hash_table_lookup (portraits, character->portrait)
                                      : NULL);

      for (guint i = 0; i < pages->recordings->len; i++)
        {
          mt_pages_play (pages, i, cr);
          cairo_show_page (cr);
        }
    }

  cairo_surface_finish (surface);
  status = cairo_status (cr) != CAIRO_STATUS_SUCCESS ? cairo_status (cr)
                                                     : cairo_surface_status (surface);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  if (status == CAIRO_STATUS_SUCCESS)
    return g_byte_array_free_to_bytes (g_steal_pointer (&pdf));
  g_set_error (error, MT_ERROR, MT_ERROR_STORAGE, _ ("The PDF cannot be made: %s."),
               cairo_status_to_string (status));
  return NULL;
}
