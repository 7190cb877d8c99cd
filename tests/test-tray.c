#include <math.h>

#include "app/tray/mt-die-words.h"
#include "app/tray/mt-pose.h"
#include "app/tray/mt-solid.h"
#include "base/mt-each.h"
#include "game/mt-game-catalog.h"

#define EPSILON 1e-9
#define FLOAT_EPSILON 1e-5 /* Graphene works in single precision */
#define PIXEL_EPSILON 0.01
#define N_SEEDS 40
#define WIDTH 330
#define HEIGHT 130

static const MtDieKind mixed_kind = {
  .id = "mixed",
  .sides = 4,
  .faces = { { 0 }, { .value = 1 }, { .value = 1, .boons = 1 }, { .banes = 1 } },
};

static const MtDieKind lesser_kind = { .id = "lesser", .sides = 6 };

static MtDiceGroup
counted (int count)
{
  return (MtDiceGroup){ .reading = MT_READING_COUNT,
                        .count = count,
                        .sides = 10,
                        .success = { 8, 10 },
                        .again = { 10, 10 } };
}

static MtDiceGroup
summed (int count, int sides)
{
  return (MtDiceGroup){ .reading = MT_READING_SUM, .count = count, .sides = sides };
}

static MtDiceGroup
symbolic (int count)
{
  return (MtDiceGroup){
    .reading = MT_READING_SYMBOLS, .count = count, .sides = mixed_kind.sides, .kind = &mixed_kind
  };
}

static MtThrow *
throw_from (MtDiceGroup group, MtDiceSource *source)
{
  g_autoptr (MtDicePlan) plan = mt_dice_plan_new ();

  mt_dice_plan_add (plan, &group);
  return mt_throw_plan (plan, source);
}

static MtThrow *
throw_typed (MtDiceGroup group, const char *faces)
{
  g_autoptr (MtDiceSource) source = mt_dice_source_new_typed (faces);
  MtThrow *throw = throw_from (group, source);

  g_assert_true (mt_dice_source_finish (source, NULL));
  return throw;
}

static MtThrow *
throw_seeded (MtDiceGroup group, guint32 seed)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  g_autoptr (MtDiceSource) source = mt_dice_source_new_random (rand);

  return throw_from (group, source);
}

static MtPose *
pose_at_end (const MtThrow *throw, double width, double height)
{
  g_autoptr (MtTimeline) timeline = mt_timeline_new (throw, 0, NULL, NULL);

  return mt_pose_dice (timeline, timeline->duration, width, height);
}

static double
distance (graphene_point_t a, graphene_point_t b)
{
  return graphene_point_distance (&a, &b, NULL, NULL);
}

static graphene_point3d_t
rotate (const MtPose *pose, const graphene_vec3_t *vector)
{
  graphene_vec3_t rotated;
  graphene_point3d_t point;

  graphene_matrix_transform_vec3 (&pose->rotation, vector, &rotated);
  return *graphene_point3d_init_from_vec3 (&point, &rotated);
}

static void
assert_face_is_flat_and_convex (const MtFace *face)
{
  for (int i = 0; i < face->n_corners; i++)
    {
      graphene_vec3_t spoke;
      graphene_vec3_t edge;
      graphene_vec3_t product;

      graphene_vec3_subtract (&face->corners[i], &face->center, &spoke);
      graphene_vec3_subtract (&face->corners[(i + 1) % face->n_corners], &face->corners[i], &edge);
      graphene_vec3_normalize (&edge, &edge);
      graphene_vec3_cross (&spoke, &edge, &product);

      g_assert_cmpfloat_with_epsilon (graphene_vec3_dot (&spoke, &face->normal), 0, FLOAT_EPSILON);
      /* Each edge touches the incircle, and all run the same way round it. */
      g_assert_cmpfloat_with_epsilon (graphene_vec3_dot (&product, &face->normal), face->inradius,
                                      FLOAT_EPSILON);
    }
}

static void
test_solids_have_their_faces (void)
{
  static const struct
  {
    int faces;
    int corners;
    int vertices;
  } shapes[] = {
    { 4, 3, 4 }, { 6, 4, 8 }, { 8, 3, 6 }, { 10, 4, 12 }, { 12, 5, 20 }, { 20, 3, 12 }
  };

  for (gsize i = 0; i < G_N_ELEMENTS (shapes); i++)
    {
      const MtSolid *solid = mt_solid_for_sides (shapes[i].faces);

      g_assert_cmpint (solid->n_faces, ==, shapes[i].faces);
      g_assert_cmpint (solid->n_vertices, ==, shapes[i].vertices);
      for (int v = 0; v < solid->n_vertices; v++)
        g_assert_cmpfloat_with_epsilon (graphene_vec3_length (&solid->vertices[v]), 1,
                                        FLOAT_EPSILON);
      for (int f = 0; f < solid->n_faces; f++)
        {
          const MtFace *face = &solid->faces[f];

          g_assert_cmpint (face->n_corners, ==, shapes[i].corners);
          g_assert_cmpfloat_with_epsilon (face->inradius, solid->faces[0].inradius, FLOAT_EPSILON);
          g_assert_cmpint (mt_solid_get_number (solid, face, shapes[i].faces, 3), ==, f + 1);
          assert_face_is_flat_and_convex (face);
        }
    }
}

static void
test_stand_ins_carry_possible_numbers (void)
{
  g_assert_true (mt_solid_for_sides (2) == mt_solid_for_sides (6));
  g_assert_true (mt_solid_for_sides (3) == mt_solid_for_sides (6));
  g_assert_true (mt_solid_for_sides (100) == mt_solid_for_sides (10));

  for (int sides = 1; sides <= MT_MAX_SIDES; sides++)
    {
      const MtSolid *solid = mt_solid_for_sides (sides);

      for (int f = 0; f < solid->n_faces; f++)
        {
          const int number = mt_solid_get_number (solid, &solid->faces[f], sides, sides);

          g_assert_cmpint (number, >=, 1);
          g_assert_cmpint (number, <=, sides);
        }
    }
}

static void
assert_rests_on (int sides, int rolled)
{
  g_autofree char *typed = g_strdup_printf ("%d", rolled);
  g_autoptr (MtThrow) throw = throw_typed (summed (1, sides), typed);
  g_autofree MtPose *pose = pose_at_end (throw, WIDTH, HEIGHT);
  const MtSolid *solid = mt_solid_for_sides (sides);
  const MtFace *foremost = &solid->faces[0];

  for (int f = 1; f < solid->n_faces; f++)
    if (rotate (pose, &solid->faces[f].normal).z > rotate (pose, &foremost->normal).z)
      foremost = &solid->faces[f];

  g_assert_cmpint (mt_solid_get_number (solid, foremost, sides, rolled), ==, rolled);
  /* Nearly upright, and not mirrored. */
  g_assert_cmpfloat (rotate (pose, &foremost->down).y, >, 0.88);
  g_assert_cmpfloat (rotate (pose, &foremost->right).x, >, 0.78);
}

static void
test_rest_shows_the_rolled_face (void)
{
  for (int sides = 2; sides <= 100; sides++)
    for (int rolled = 1; rolled <= sides; rolled++)
      assert_rests_on (sides, rolled);
}

static void
assert_is_orderly (const MtThrow *throw)
{
  g_autoptr (MtTimeline) timeline = mt_timeline_new (throw, 0, NULL, NULL);

  g_assert_cmpfloat (timeline->duration - timeline->release, <=,
                     MT_TIMELINE_MAX_DURATION + EPSILON);
  for (guint i = 0; i < throw->dice->len; i++)
    {
      const int parent = mt_timeline_get_die (timeline, i)->parent;
      const MtCues *cues = mt_timeline_get_cues (timeline, i);

      g_assert_cmpfloat (cues->flight.start, >=,
                         parent >= 0 ? mt_timeline_get_cues (timeline, parent)->flight.end : 0);
      g_assert_cmpfloat (cues->flight.end, >, cues->flight.start);
      g_assert_cmpfloat (cues->verdict.end, <=, timeline->duration);
    }
  MT_EACH_IN_ARRAY (const MtPairing, pairing, timeline->pairings)
    g_assert_cmpfloat (pairing->span.end, <=, timeline->duration);
}

static void
test_children_wait_and_time_is_bounded (void)
{
  for (int count = 1; count <= MT_MAX_DICE; count++)
    {
      MtDiceGroup chained = counted (count);
      g_autoptr (MtThrow) chains = NULL;
      g_autoptr (MtThrow) pairs = throw_seeded (symbolic (count), count);

      chained.again = (MtFaceRange){ 2, 10 };
      chained.reroll = (MtFaceRange){ 1, 1 };
      chains = throw_seeded (chained, count);
      assert_is_orderly (chains);
      assert_is_orderly (pairs);
    }
}

static void
test_a_plain_throw_takes_about_a_second (void)
{
  g_autoptr (MtThrow) throw = throw_seeded (summed (MT_MAX_DICE, 6), 1);
  g_autoptr (MtTimeline) timeline = mt_timeline_new (throw, 0, NULL, NULL);

  g_assert_cmpfloat_with_epsilon (timeline->duration, 1, 0.2);
}

static void
assert_fits (const MtThrow *throw, double width, double height)
{
  g_autofree MtPose *poses = pose_at_end (throw, width, height);

  for (guint i = 0; i < throw->dice->len; i++)
    {
      const graphene_point_t center = poses[i].center;
      const double reach = poses[i].radius * (poses[i].ringed > 0 ? MT_POSE_RING_RADIUS : 1);

      g_assert_cmpfloat (poses[i].radius, >, 1);
      g_assert_cmpfloat (MIN (center.x, width - center.x), >=, reach);
      g_assert_cmpfloat (MIN (center.y, height - center.y), >=, reach);
      for (guint j = 0; j < i; j++)
        g_assert_cmpfloat (distance (center, poses[j].center), >=, 2 * reach);
    }
}

static void
test_resting_dice_fit (void)
{
  for (int count = 1; count <= 400; count++)
    {
      MtDiceGroup successes = counted (count);
      g_autoptr (MtThrow) ringed = NULL;
      g_autoptr (MtThrow) plain = throw_seeded (summed (count, 20), count);

      successes.success = (MtFaceRange){ 1, 10 };
      successes.again = (MtFaceRange){ 0 };
      ringed = throw_seeded (successes, count);
      assert_fits (plain, 200, 80);
      assert_fits (ringed, WIDTH, HEIGHT);
      assert_fits (plain, WIDTH, 300);
    }
}

static void
test_what_counts_stands_out (void)
{
  g_autoptr (MtThrow) throw = throw_typed (counted (2), "8 7");
  g_autofree MtPose *poses = pose_at_end (throw, WIDTH, HEIGHT);

  g_assert_cmpfloat (poses[0].ringed, ==, 1);
  g_assert_cmpfloat (poses[0].dimmed, ==, 0);
  g_assert_cmpfloat (poses[1].ringed, ==, 0);
  g_assert_cmpfloat (poses[1].dimmed, ==, 1);
}

static void
test_boons_and_banes_cancel_one_for_one (void)
{
  g_autoptr (MtThrow) throw = throw_typed (symbolic (3), "4 3 4");
  g_autofree MtPose *poses = pose_at_end (throw, WIDTH, HEIGHT);

  g_assert_cmpfloat (poses[0].cancelled_banes, ==, 1);
  g_assert_cmpfloat (poses[0].dimmed, ==, 1);
  g_assert_cmpfloat (poses[1].cancelled_boons, ==, 1);
  g_assert_cmpfloat (poses[1].ringed, ==, 1);
  g_assert_cmpfloat (poses[2].cancelled_banes, ==, 0);
  g_assert_cmpfloat (poses[2].dimmed, ==, 0);
}

static void
test_earlier_dice_start_as_they_lay (void)
{
  MtDiceGroup best_of_two = summed (2, 20);
  g_autoptr (MtDiceSource) source = mt_dice_source_new_typed ("20 11");
  g_autoptr (MtThrow) earlier = NULL;
  g_autoptr (MtThrow) later = NULL;
  g_autoptr (MtTimeline) timeline = NULL;
  g_autofree MtPose *lay = NULL;
  g_autofree MtPose *start = NULL;
  g_autofree MtPose *end = NULL;

  best_of_two.keep = MT_KEEP_HIGHEST;
  best_of_two.keep_count = 1;
  earlier = throw_typed (best_of_two, "4 9");
  later = mt_throw_copy (earlier);
  mt_throw_replace_lead (later, &best_of_two, source);

  timeline = mt_timeline_new (later, earlier->dice->len, earlier, NULL);
  lay = pose_at_end (earlier, WIDTH, HEIGHT);
  start = mt_pose_dice (timeline, 0, WIDTH, HEIGHT);
  end = mt_pose_dice (timeline, timeline->duration, WIDTH, HEIGHT);
  for (guint i = 0; i < earlier->dice->len; i++)
    {
      g_assert_cmpfloat (distance (start[i].center, lay[i].center), <, EPSILON);
      g_assert_cmpfloat_with_epsilon (start[i].radius, lay[i].radius, EPSILON);
      g_assert_cmpfloat (start[i].dimmed, ==, lay[i].dimmed);
      g_assert_cmpfloat (start[i].struck, ==, 0);
      g_assert_cmpfloat (end[i].struck, ==, 1);
    }
}

/* Plays @throw in trays of many shapes. No two dice touch, and all end at their full size. */
static void
assert_dice_keep_apart (const MtThrow *throw, const MtThrow *earlier, const MtDiceRules *rules)
{
  static const graphene_size_t trays[] = {
    { 200, 80 }, { WIDTH, HEIGHT }, { 200, 500 }, { 620, 600 }, { 1100, 800 }, { 1100, 150 },
  };
  const int n_moments = 150;
  g_autoptr (MtTimeline) timeline =
      mt_timeline_new (throw, earlier != NULL ? earlier->dice->len : 0, earlier, rules);

  for (gsize tray = 0; tray < G_N_ELEMENTS (trays); tray++)
    for (int moment = 0; moment <= n_moments; moment++)
      {
        const double time = timeline->duration * moment / n_moments;
        g_autofree MtPose *poses =
            mt_pose_dice (timeline, time, trays[tray].width, trays[tray].height);

        for (guint i = 0; i < timeline->throw->dice->len; i++)
          {
            if (moment == n_moments)
              g_assert_cmpfloat (poses[i].radius, >, 0.69 * poses[i].steady_radius);
            for (guint j = 0; j < i && poses[i].radius > 0; j++)
              if (poses[j].radius > 0)
                g_assert_cmpfloat (distance (poses[i].center, poses[j].center) + PIXEL_EPSILON, >=,
                                   poses[i].radius + poses[j].radius);
          }
      }
}

/* Up to 40 dice, and more often few than many. */
static int
count_for_seed (guint32 seed)
{
  return 1 + (int) (seed * seed * 39 / (N_SEEDS * N_SEEDS));
}

static void
test_thrown_dice_keep_apart (void)
{
  for (guint32 seed = 1; seed <= N_SEEDS; seed++)
    {
      MtDiceGroup exploding = counted (count_for_seed (seed));
      g_autoptr (MtThrow) plain = throw_seeded (summed (count_for_seed (seed), 20), seed);
      g_autoptr (MtThrow) chains = NULL;

      exploding.again = (MtFaceRange){ 8, 10 };
      exploding.reroll = (MtFaceRange){ 1, 1 };
      chains = throw_seeded (exploding, seed);
      chains->granted = (int) seed % 2;
      assert_dice_keep_apart (plain, NULL, NULL);
      assert_dice_keep_apart (chains, NULL, NULL);
    }
}

/* Pairs of high faces lie first, so a reroll also changes the order of the dice. */
static void
test_dice_that_make_room_keep_apart (void)
{
  MtTally pairs = { .faces = { 7, 10 }, .set_size = 2 };
  g_autoptr (GPtrArray) tallies = g_ptr_array_new ();
  const MtDiceRules rules = { .tallies = tallies };

  g_ptr_array_add (tallies, &pairs);
  for (guint32 seed = 1; seed <= N_SEEDS; seed++)
    {
      const MtDiceGroup group = counted (count_for_seed (seed));
      const MtDiceGroup further = summed (1 + (int) seed % 4, 4);
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      g_autoptr (MtDiceSource) source = mt_dice_source_new_random (rand);
      g_autoptr (MtDicePlan) plan = mt_dice_plan_new ();
      g_autoptr (GArray) places = g_array_new (FALSE, FALSE, sizeof (guint));
      g_autoptr (MtThrow) first = throw_from (group, source);
      g_autoptr (MtThrow) rerolled = mt_throw_copy (first);
      g_autoptr (MtThrow) added = NULL;

      mt_dice_plan_add (plan, &group);
      for (guint place = seed % group.count; place < (guint) group.count; place += 3)
        g_array_append_val (places, place);
      mt_throw_reroll (rerolled, plan, places, source);
      added = mt_throw_copy (rerolled);
      mt_throw_add (added, &further, source);

      assert_dice_keep_apart (first, NULL, &rules);
      assert_dice_keep_apart (rerolled, first, seed % 2 == 0 ? &rules : NULL);
      assert_dice_keep_apart (added, rerolled, seed % 2 == 0 ? &rules : NULL);
    }
}

static MtThrow *
throw_upgraded (int n_plain, int n_upgraded, guint32 seed)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  g_autoptr (MtDiceSource) source = mt_dice_source_new_random (rand);
  g_autoptr (MtDicePlan) plan = mt_dice_plan_new ();
  const MtDiceGroup plain = symbolic (n_plain);
  MtDiceGroup upgraded = symbolic (n_upgraded);

  upgraded.former_kind = &lesser_kind;
  mt_dice_plan_add (plan, &plain);
  mt_dice_plan_add (plan, &upgraded);
  return mt_throw_plan (plan, source);
}

static void
test_upgraded_dice_keep_apart (void)
{
  for (guint32 seed = 1; seed <= N_SEEDS; seed++)
    {
      g_autoptr (MtThrow) throw = throw_upgraded (count_for_seed (seed), 1 + (int) seed % 7, seed);

      assert_dice_keep_apart (throw, NULL, NULL);
    }
}

/* Keeping apart must not be bought by standing still, or by shrinking out of the way. */
static void
test_a_throw_crosses_the_tray (void)
{
  for (int count = 1; count <= 30; count++)
    {
      g_autoptr (MtThrow) throw = throw_seeded (summed (count, 6), count);
      g_autoptr (MtTimeline) timeline = mt_timeline_new (throw, 0, NULL, NULL);
      g_autofree MtPose *early = mt_pose_dice (timeline, 0.16, 620, 600);
      g_autofree MtPose *late = mt_pose_dice (timeline, 0.7, 620, 600);
      g_autofree MtPose *end = pose_at_end (throw, 620, 600);

      g_assert_cmpfloat (distance (early[0].center, end[0].center), >, 150);
      g_assert_cmpfloat (early[0].lift, >, 0.3);
      for (int i = 0; i < count; i++)
        g_assert_cmpfloat (late[i].radius, >, 0.8 * end[i].radius);
    }
}

static void
test_an_upgrade_is_seen_before_the_throw (void)
{
  g_autoptr (GPtrArray) kinds = g_ptr_array_new ();
  const MtDiceRules rules = { .all_kinds = kinds };
  g_autoptr (MtThrow) throw = throw_upgraded (1, 1, 1);
  g_autoptr (MtTimeline) timeline = NULL;
  g_autofree MtPose *before = NULL;
  g_autofree MtPose *after = NULL;
  g_autofree MtPose *thrown = NULL;

  g_ptr_array_add (kinds, (gpointer) &lesser_kind);
  g_ptr_array_add (kinds, (gpointer) &mixed_kind);
  timeline = mt_timeline_new (throw, 0, NULL, &rules);
  before = mt_pose_dice (timeline, timeline->turn.start, WIDTH, HEIGHT);
  after = mt_pose_dice (timeline, timeline->turn.end, WIDTH, HEIGHT);
  thrown = mt_pose_dice (timeline, timeline->release, WIDTH, HEIGHT);

  g_assert_cmpfloat (before[1].upgraded, ==, 0);
  g_assert_cmpint (before[1].die->sides, ==, lesser_kind.sides);
  g_assert_cmpfloat (before[1].radius, ==, before[1].steady_radius);
  g_assert_cmpfloat (after[1].upgraded, ==, 1);
  g_assert_cmpint (after[1].die->sides, ==, mixed_kind.sides);
  g_assert_cmpfloat_with_epsilon (after[1].radius, after[1].steady_radius, FLOAT_EPSILON);
  g_assert_cmpfloat (after[0].radius, ==, 0);
  g_assert_cmpfloat (mt_timeline_get_cues (timeline, 1)->flight.start, >, timeline->turn.end);
  g_assert_true (thrown[1].die == mt_timeline_get_die (timeline, 1));
  g_assert_cmpfloat (thrown[1].upgraded, ==, 1);
}

static void
test_dice_grow_with_the_tray (void)
{
  for (int count = 1; count <= 30; count++)
    {
      g_autoptr (MtThrow) throw = throw_seeded (summed (count, 6), count);
      g_autofree MtPose *small = pose_at_end (throw, 550, 400);
      g_autofree MtPose *large = pose_at_end (throw, 1100, 800);

      g_assert_cmpfloat (large[0].radius, >, 1.8 * small[0].radius);
      assert_fits (throw, 1100, 800);
    }
}

static void
assert_described_as (const MtThrow *throw, const char *expected)
{
  g_autofree char *description = mt_die_describe_all (throw, NULL);

  g_assert_cmpstr (description, ==, expected);
}

static void
test_faces_are_put_in_words (void)
{
  g_autoptr (MtThrow) numbers = throw_typed (counted (2), "8 7");
  g_autoptr (MtThrow) symbols = throw_typed (symbolic (3), "1 3 4");
  g_autoptr (MtThrow) sum = throw_typed (summed (1, 20), "13");
  g_autoptr (MtDiceSource) source = mt_dice_source_new_typed ("3");
  MtDiceGroup penalty = summed (1, 4);

  assert_described_as (NULL, "No dice");
  assert_described_as (numbers, "2 dice: 8 (success), 7");
  assert_described_as (symbols, "3 dice: blank, 1 success and 1 star, 1 skull");
  assert_described_as (sum, "1 die: 13");

  penalty.subtracted = TRUE;
  mt_throw_add (sum, &penalty, source);
  assert_described_as (sum, "2 dice: 13, −3");
}

static void
test_what_cancels_is_named (void)
{
  static const struct
  {
    const char *faces;
    const char *ending;
  } cases[] = {
    { "3 3 2 1", ", blank" },
    { "3 4 4 1", ", blank. 1 Critical Success and 1 Critical Failure cancel out" },
    { "3 4 4 3", ". 2 Critical Successes and 2 Critical Failures cancel out" },
  };
  g_autoptr (MtGameCatalog) catalog = mt_game_catalog_new ();
  const MtGame *game = mt_game_catalog_get (catalog, "focus", NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (MtThrow) throw = throw_typed (symbolic (4), cases[i].faces);
      g_autofree char *description = mt_die_describe_all (throw, game);

      g_assert_true (g_str_has_suffix (description, cases[i].ending));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/tray/solids-have-their-faces", test_solids_have_their_faces);
  g_test_add_func ("/tray/stand-ins-carry-possible-numbers", test_stand_ins_carry_possible_numbers);
  g_test_add_func ("/tray/rest-shows-the-rolled-face", test_rest_shows_the_rolled_face);
  g_test_add_func ("/tray/children-wait-and-time-is-bounded",
                   test_children_wait_and_time_is_bounded);
  g_test_add_func ("/tray/a-plain-throw-takes-about-a-second",
                   test_a_plain_throw_takes_about_a_second);
  g_test_add_func ("/tray/resting-dice-fit", test_resting_dice_fit);
  g_test_add_func ("/tray/what-counts-stands-out", test_what_counts_stands_out);
  g_test_add_func ("/tray/boons-and-banes-cancel-one-for-one",
                   test_boons_and_banes_cancel_one_for_one);
  g_test_add_func ("/tray/earlier-dice-start-as-they-lay", test_earlier_dice_start_as_they_lay);
  g_test_add_func ("/tray/thrown-dice-keep-apart", test_thrown_dice_keep_apart);
  g_test_add_func ("/tray/dice-that-make-room-keep-apart", test_dice_that_make_room_keep_apart);
  g_test_add_func ("/tray/upgraded-dice-keep-apart", test_upgraded_dice_keep_apart);
  g_test_add_func ("/tray/a-throw-crosses-the-tray", test_a_throw_crosses_the_tray);
  g_test_add_func ("/tray/an-upgrade-is-seen-before-the-throw",
                   test_an_upgrade_is_seen_before_the_throw);
  g_test_add_func ("/tray/dice-grow-with-the-tray", test_dice_grow_with_the_tray);
  g_test_add_func ("/tray/faces-are-put-in-words", test_faces_are_put_in_words);
  g_test_add_func ("/tray/what-cancels-is-named", test_what_cancels_is_named);

  return g_test_run ();
}
