/* Processes that write at the same time, and that are killed while they do. */

#define _POSIX_C_SOURCE 200809L

#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/mt-each.h"
#include "base/mt-text.h"
#include "commands/sheet/mt-roster-commands.h"
#include "mt-test-safety.h"
#include "store/database/mt-schema.h"

#define KILLS 200
#define KILLS_A_FILE 20
#define RIVALS 4
#define COMMANDS_A_RIVAL 15

#ifdef __SANITIZE_ADDRESS__
/* Each fork copies the map of all the freed memory that the sanitizer holds back. */
const char *__asan_default_options (void);

const char *
__asan_default_options (void)
{
  return "quarantine_size_mb=4";
}
#endif

/* Does one thing that is then confirmed. @workspace is kept between calls, and NULL at first. */
typedef void (*Deed) (MtWorkspace **workspace);

/* Each command adds two characters. Now and then the table closes and opens again. */
static void
add_a_pair (MtWorkspace **workspace)
{
  g_autofree char *name = NULL;
  MtChange *change = NULL;

  if (*workspace != NULL && mt_workspace_get_campaign (*workspace)->characters->len % 6 == 0)
    g_clear_object (workspace);
  if (*workspace == NULL)
    *workspace = mt_test_open_workspace ();

  change = mt_workspace_begin (*workspace);
  name = g_strdup_printf ("No%dx", change->campaign->last_id);
  mt_command_duplicate (change, mt_command_add_character (change, name, FALSE));
  mt_test_commit (*workspace, change);
}

/* Kills a writer up to @within_us after its first deed. Returns how many it had confirmed, each
 * with a byte down a pipe. */
static guint
kill_a_writer (Deed deed, GRand *rand, int within_us)
{
  guint confirmed = 1;
  char byte = 0;
  int status = 0;
  int ends[2];
  pid_t writer;

  g_assert_no_errno (pipe (ends));
  writer = fork ();
  g_assert_cmpint (writer, >=, 0);
  if (writer == 0)
    {
      MtWorkspace *workspace = NULL;

      close (ends[0]);
      do
        deed (&workspace);
      while (write (ends[1], "", 1) == 1);
      _exit (1);
    }

  close (ends[1]);
  g_assert_cmpint (read (ends[0], &byte, 1), ==, 1);
  g_usleep (g_rand_int_range (rand, 0, within_us));
  kill (writer, SIGKILL);
  g_assert_cmpint (waitpid (writer, &status, 0), ==, writer);
  g_assert_true (WIFSIGNALED (status) && WTERMSIG (status) == SIGKILL);
  while (read (ends[0], &byte, 1) == 1)
    confirmed++;
  close (ends[0]);
  return confirmed;
}

/* The command that was under way may be there too. Returns the number of characters. */
static guint
assert_whole_commands (guint at_least)
{
  g_autofree char *path = mt_test_get_path ();
  g_autoptr (MtWorkspace) workspace = mt_test_open_workspace ();
  const guint characters = mt_workspace_get_campaign (workspace)->characters->len;

  g_assert_true (characters == at_least || characters == at_least + 2);
  g_assert_cmpuint (mt_test_count_history (workspace), ==, 1 + characters);
  g_assert_true (mt_schema_verify (path, NULL, NULL));
  mt_test_take_step (workspace, MT_UNDO);
  g_assert_cmpuint (mt_workspace_get_campaign (workspace)->characters->len, ==, characters - 2);
  mt_test_take_step (workspace, MT_REDO);
  return characters;
}

static void
test_a_killed_writer_leaves_whole_commands (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  guint characters = 0;

  for (int round = 0; round < KILLS; round++)
    {
      /* Or reading the roster would soon take most of the time. */
      if (round % KILLS_A_FILE == 0)
        {
          mt_test_reset (NULL);
          g_object_unref (mt_test_start_workspace ("wod"));
          characters = 0;
        }
      characters = assert_whole_commands (characters + 2 * kill_a_writer (add_a_pair, rand, 8000));
    }
}

/* Each restore brings back what the one before it replaced. */
static void
restore_latest (MtWorkspace **workspace)
{
  mt_test_expect ("restore-backup", 0, "Restored");
}

static void
test_a_killed_restore_leaves_one_state_or_the_other (void)
{
  g_autofree char *path = mt_test_get_path ();
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autofree char *earlier = NULL;
  g_autofree char *later = NULL;

  mt_test_expect ("example --game wod", 0, "");
  earlier = mt_test_dump_rows (path);
  mt_test_expect ("example --game destiny", 0, "");
  later = mt_test_dump_rows (path);

  for (int round = 0; round < KILLS_A_FILE; round++)
    {
      g_autoptr (GPtrArray) backups = NULL;
      g_autofree char *rows = NULL;
      g_autofree char *line = NULL;

      kill_a_writer (restore_latest, rand, 30000);
      rows = mt_test_dump_rows (path);
      g_assert_true (g_str_equal (rows, earlier) || g_str_equal (rows, later));
      backups = mt_backups_list (path);
      MT_EACH (const MtBackup, backup, backups)
        g_assert_true (mt_schema_verify (backup->path, NULL, NULL));

      /* If it died between its two copies, the latest backup is no different from the database. */
      line = g_strdup_printf ("restore-backup %s",
                              ((const MtBackup *) backups->pdata[backups->len - 1])->path);
      mt_test_expect (line, 0, "Restored");
    }
}

/* Runs @line in several processes at once, with their number and a count in place of {n}. Returns
 * how many of the commands were accepted; the others must be a rule's refusals. */
static int
race (const char *line, int commands)
{
  pid_t rivals[RIVALS];
  int accepted = 0;

  g_free (mt_test_get_path ());
  for (int rival = 0; rival < RIVALS; rival++)
    {
      rivals[rival] = fork ();
      g_assert_cmpint (rivals[rival], >=, 0);
      if (rivals[rival] != 0)
        continue;

      for (int i = 0; i < commands; i++)
        {
          g_autofree char *number = g_strdup_printf ("%d-%d", rival, i);
          g_autofree char *filled = mt_text_fill (line, "n", number, NULL);
          g_autofree char *reply = NULL;
          const int status = mt_test_try (filled, &reply);

          if (status > 1 || strstr (reply, "No backup") != NULL)
            g_error ("%s: %s", filled, reply);
          accepted += status == 0;
        }
      _exit (accepted);
    }

  for (int rival = 0; rival < RIVALS; rival++)
    {
      int status = 0;

      g_assert_cmpint (waitpid (rivals[rival], &status, 0), ==, rivals[rival]);
      g_assert_true (WIFEXITED (status));
      accepted += WEXITSTATUS (status);
    }
  return accepted;
}

static void
test_rivals_lose_no_update (void)
{
  g_autoptr (MtWorkspace) workspace = NULL;

  g_object_unref (mt_test_start_workspace ("wod"));
  g_assert_cmpint (race ("add Rival{n}", COMMANDS_A_RIVAL), ==, (gint64) RIVALS * COMMANDS_A_RIVAL);
  workspace = mt_test_open_workspace ();
  g_assert_cmpuint (mt_workspace_get_campaign (workspace)->characters->len, ==,
                    (guint64) RIVALS * COMMANDS_A_RIVAL);
}

static void
test_rivals_cannot_gain_the_same_point_twice (void)
{
  mt_test_expect ("new-campaign First --game wod", 0, "");
  mt_test_expect ("add Ida resolve=5 composure=5", 0, "");
  mt_test_expect ("set Ida willpower=0", 0, "");
  g_assert_cmpint (race ("gain Ida award", COMMANDS_A_RIVAL), ==, 10);
  mt_test_expect ("list", 0, "Willpower 10 of 10");
}

static void
test_rivals_can_create_one_database (void)
{
  for (int round = 0; round < 15; round++)
    {
      g_autoptr (MtWorkspace) workspace = NULL;
      g_autoptr (GPtrArray) campaigns = NULL;

      mt_test_reset (NULL);
      g_assert_cmpint (race ("new-campaign Rival{n} --game wod", 1), ==, RIVALS);
      workspace = mt_test_open_workspace ();
      campaigns = mt_workspace_list_campaigns (workspace, NULL);
      g_assert_cmpuint (campaigns->len, ==, RIVALS);
    }
}

int
main (int argc, char **argv)
{
  mt_test_init (&argc, &argv);
  g_test_add_func ("/writers/a-killed-writer-leaves-whole-commands",
                   test_a_killed_writer_leaves_whole_commands);
  g_test_add_func ("/writers/a-killed-restore-leaves-one-state-or-the-other",
                   test_a_killed_restore_leaves_one_state_or_the_other);
  g_test_add_func ("/writers/rivals-lose-no-update", test_rivals_lose_no_update);
  g_test_add_func ("/writers/rivals-cannot-gain-the-same-point-twice",
                   test_rivals_cannot_gain_the_same_point_twice);
  g_test_add_func ("/writers/rivals-can-create-one-database", test_rivals_can_create_one_database);
  return g_test_run ();
}
