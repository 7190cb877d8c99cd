#include "house-rules/mt-additions.h"

#include "json/mt-json-patch.h"

static gboolean
is_open (JsonNode *group)
{
  JsonNode *open = mt_json_descend (group, (const char *[]){ "open", NULL });

  return open != NULL && JSON_NODE_HOLDS_VALUE (open) && json_node_get_boolean (open);
}

static void
put (JsonNode **tree, const char *const *path, JsonNode *value)
{
  g_autoptr (JsonNode) earlier = *tree;

  *tree = mt_json_put (earlier, path, value);
}

JsonNode *
mt_additions_extract (JsonNode *rules, JsonNode *book, JsonNode *other_book)
{
  JsonNode *additions = mt_json_diff (book, book);

  for (const char *const *section = (const char *[]){ "groups", "details", NULL }; *section != NULL;
       section++)
    {
      JsonNode *all = mt_json_descend (rules, (const char *[]){ *section, NULL });
      g_autoptr (GList) ids =
          all != NULL ? json_object_get_members (json_node_get_object (all)) : NULL;

      for (const GList *id = ids; id != NULL; id = id->next)
        {
          const char *path[] = { *section, id->data, NULL };
          JsonNode *definition = mt_json_descend (rules, path);

          if (mt_json_descend (book, path) != NULL || mt_json_descend (other_book, path) != NULL
              || (g_str_equal (*section, "groups") && !is_open (definition)))
            continue;
          put (&additions, path, definition);
          /* These two are rules, and may name dice and traits that only other house rules have. */
          put (&additions, (const char *[]){ *section, id->data, "gives", NULL }, NULL);
          put (&additions, (const char *[]){ *section, id->data, "adds", NULL }, NULL);
        }
    }
  return additions;
}
