#include "import/mt-foundry-document.h"

JsonNode *
mt_foundry_get_body (JsonNode *document)
{
  JsonNode *body = mt_node_get (document, "system");

  return body != NULL ? body : mt_node_get (document, "data");
}

JsonNode *
mt_foundry_unwrap (JsonNode *root)
{
  JsonNode *actor = mt_node_get (root, "actor");

  return mt_foundry_get_body (actor) != NULL ? actor : root;
}

const char *
mt_foundry_get_system (JsonNode *actor)
{
  static const char *const paths[] = { "_stats.exportSource.systemId", "_stats.systemId",
                                       "flags.exportSource.system" };
  const char *system = "";

  for (gsize i = 0; i < G_N_ELEMENTS (paths) && *system == '\0'; i++)
    system = mt_node_get_text (actor, paths[i]);
  return system;
}

const char *
mt_foundry_get_id (JsonNode *actor)
{
  const char *uuid = strrchr (mt_node_get_text (actor, "_stats.exportSource.uuid"), '.');
  const char *id = mt_node_get_text (actor, "_id");

  return *id == '\0' && uuid != NULL ? uuid + 1 : id;
}

gboolean
mt_foundry_recognise (JsonNode *root)
{
  JsonNode *actor = mt_foundry_unwrap (root);
  JsonNode *body = mt_foundry_get_body (actor);

  return *mt_foundry_get_system (actor) != '\0'
         || (body != NULL && JSON_NODE_HOLDS_OBJECT (body) && mt_node_get (actor, "name") != NULL
             && mt_node_get (actor, "type") != NULL);
}

void
mt_foundry_settle_database (GPtrArray *lines)
{
  g_autoptr (GHashTable) latest = g_hash_table_new (g_str_hash, g_str_equal);
  guint kept = 0;

  for (guint i = 0; i < lines->len; i++)
    g_hash_table_insert (latest, (gpointer) mt_node_get_text (lines->pdata[i], "_id"),
                         lines->pdata[i]);
  for (guint i = 0; i < lines->len; i++)
    {
      JsonNode *line = lines->pdata[i];
      const char *id = mt_node_get_text (line, "_id");

      if ((*id == '\0' || g_hash_table_lookup (latest, id) == line)
          && !mt_node_get_flag (line, "$$deleted") && mt_node_get (line, "$$indexCreated") == NULL)
        lines->pdata[kept++] = line;
    }
  g_ptr_array_set_size (lines, (int) kept);
}
