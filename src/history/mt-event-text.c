#include "history/mt-event-text.h"

#include <glib/gi18n.h>

#include "base/mt-text.h"
#include "campaign/mt-refusal.h"
#include "campaign/values/mt-dice-pool.h"
#include "campaign/values/mt-entry-text.h"
#include "history/mt-hit-text.h"
#include "house-rules/mt-rule-setting-events.h"

/* Marks a singular and a plural for translation; the argument "n" chooses. */
#define NP_(one, many) one, many

typedef enum
{
  ECHO,
  NEWS
} Interest;

static const struct
{
  const char *name;
  Interest interest;
  const char *pattern;
  const char *plural;
} kinds[MT_N_EVENT_KINDS] = {
  [MT_EVENT_UNKNOWN] = { "unknown", ECHO,
                         N_ ("Something that this version of Mettle has no words for") },
  [MT_EVENT_CAMPAIGN_CREATED] = { "campaign-created", ECHO, N_ ("The campaign {name} began") },
  [MT_EVENT_CAMPAIGN_RENAMED] = { "campaign-renamed", ECHO,
                                  N_ ("The campaign was renamed: {before} → {after}") },
  [MT_EVENT_SETTING_CHANGED] = { "setting-changed", ECHO,
                                 N_ ("{setting}: {old-choice} → {new-choice}") },
  [MT_EVENT_CAMPAIGN_TRAIT_ADDED] = { "campaign-trait-added", ECHO,
                                      N_ ("Everyone got the trait {trait}") },
  [MT_EVENT_CAMPAIGN_TRAIT_REMOVED] = { "campaign-trait-removed", NEWS,
                                        N_ ("The trait {trait} was removed from everyone") },
  [MT_EVENT_TRAIT_RENAMED] = { "trait-renamed", ECHO,
                               N_ ("The trait {before} is now called {trait}") },
  [MT_EVENT_TRAIT_MOVED] = { "trait-moved", ECHO,
                             N_ ("The traits {trait} and {name} changed places") },
  [MT_EVENT_GROUP_ADDED] = { "group-added", ECHO, N_ ("Every sheet got the group {name}") },
  [MT_EVENT_GROUP_RENAMED] = { "group-renamed", ECHO,
                               N_ ("The group {before} is now called {after}") },
  [MT_EVENT_GROUP_REMOVED] = { "group-removed", NEWS, N_ ("The group {name} was removed") },
  [MT_EVENT_GROUP_MERGED] = { "group-merged", NEWS,
                              N_ ("The group {before} was removed, and its traits are now in {after}") },
  [MT_EVENT_DETAIL_ADDED] = { "detail-added", ECHO, N_ ("Every sheet got the detail {name}") },
  [MT_EVENT_DETAIL_RENAMED] = { "detail-renamed", ECHO,
                                N_ ("The detail {before} is now called {after}") },
  [MT_EVENT_DETAIL_REMOVED] = { "detail-removed", NEWS, N_ ("The detail {name} was removed") },
  [MT_EVENT_ADDED] = { "added", ECHO, N_ ("{who} joined the roster") },
  [MT_EVENT_IMPORTED] = { "imported", NEWS, N_ ("{who} was imported from {name}") },
  [MT_EVENT_REIMPORTED] = { "reimported", NEWS, N_ ("{who} was updated from {name}") },
  [MT_EVENT_DUPLICATED] = { "duplicated", NEWS,
                            N_ ("{who} joined the roster as a copy of {name}") },
  [MT_EVENT_RENAMED] = { "renamed", ECHO, N_ ("{before} is now called {who}") },
  [MT_EVENT_MADE_NPC] = { "made-npc", ECHO, N_ ("{who} is now an NPC") },
  [MT_EVENT_MADE_PLAYER] = { "made-player", ECHO, N_ ("{who} is now a player character") },
  [MT_EVENT_ARCHIVED] = { "archived", NEWS, N_ ("{who} was archived") },
  [MT_EVENT_UNARCHIVED] = { "unarchived", NEWS, N_ ("{who} is back in the roster") },
  [MT_EVENT_CONCEALED] = { "concealed", NEWS, N_ ("{who} is kept off the players’ screen") },
  [MT_EVENT_REVEALED] = { "revealed", NEWS, N_ ("{who} may appear on the players’ screen") },
  [MT_EVENT_DELETED] = { "deleted", NEWS, N_ ("{who} was deleted") },
  [MT_EVENT_DETAIL_EDITED] = { "detail-edited", ECHO,
                               N_ ("{who}: {detail} “{before}” → “{after}”") },
  [MT_EVENT_SPECIALTY_EDITED] = { "specialty-edited", ECHO,
                                  N_ ("{who}: specialties in {trait} “{before}” → “{after}”") },
  [MT_EVENT_PORTRAIT_CHANGED] = { "portrait-changed", ECHO, N_ ("{who}: the portrait changed") },
  [MT_EVENT_TRAIT_ADDED] = { "trait-added", ECHO, N_ ("{who} got the trait {trait}") },
  [MT_EVENT_TRAIT_REMOVED] = { "trait-removed", NEWS,
                               N_ ("The trait {trait} was removed from {who}") },
  [MT_EVENT_TRAIT_SET] = { "trait-set", ECHO, N_ ("{who}: {trait} {before} → {after}") },
  [MT_EVENT_TRAIT_OVERRIDDEN] = { "trait-overridden", ECHO,
                                  N_ ("{who}: {trait} is fixed, {before} → {after}") },
  [MT_EVENT_TRAIT_DERIVED] = { "trait-derived", ECHO,
                               N_ ("{who}: {trait} is derived again, {before} → {after}") },
  [MT_EVENT_FEATURE_ADDED] = { "feature-added", ECHO, N_ ("{who} took on {name}") },
  [MT_EVENT_FEATURE_EDITED] = { "feature-edited", ECHO, N_ ("{who}: {name} was edited") },
  [MT_EVENT_FEATURE_REMOVED] = { "feature-removed", NEWS, N_ ("{name} was removed from {who}") },
  [MT_EVENT_POINTS_MOVED] = { "points-moved", ECHO,
                              N_ ("{who}: {pool} follows its maximum, {before} → {after}") },
  [MT_EVENT_POINTS_CORRECTED] = { "points-corrected", NEWS,
                                  N_ ("{who}: {pool} corrected by hand, {before} → {after}") },
  [MT_EVENT_POINTS_LOST] = { "points-lost", NEWS,
                             NP_ ("{who} lost {n} point: {pool} {before} → {after}",
                                  "{who} lost {n} points: {pool} {before} → {after}") },
  /* Translators: as in “Ann: Willpower (Aggravated) 0 → 1”. */
  [MT_EVENT_HEAVY_MARKS_CHANGED] = { "heavy-marks-changed", NEWS,
                                     N_ ("{who}: {pool} ({mark}) {before} → {after}") },
  [MT_EVENT_RECOVERED] = { "recovered", NEWS, N_ ("{who} recovered: {pool} {before} → {after}") },
  [MT_EVENT_CHECK_MADE] = { "check-made", NEWS, N_ ("{who} rolled {dice}: {result}") },
  [MT_EVENT_ROLL_MOVED_TRAIT] = { "roll-moved-trait", NEWS,
                                  N_ ("{who}: {trait} {before} → {after}") },
  [MT_EVENT_ROLL_MOVED_POINTS] = { "roll-moved-points", NEWS,
                                   N_ ("{who}: {pool} {before} → {after}") },
  [MT_EVENT_SPENT] = { "spent", NEWS, N_ ("{who} used {spend}: {pool} {before} → {after}") },
  [MT_EVENT_SPENT_OVERFLOW] = { "spent-overflow", NEWS,
                                N_ ("{who} used {spend} with the overflow point: {pool} {before} → {after}") },
  [MT_EVENT_SPENT_NOTHING] = { "spent-nothing", NEWS, N_ ("{who} used {spend}") },
  [MT_EVENT_READIED_DROPPED] = { "readied-dropped", NEWS,
                                 N_ ("{who} no longer has {spend} ready") },
  [MT_EVENT_REFUNDED] = { "refunded", NEWS,
                          N_ ("{who} got a refund for {spend}: {pool} {before} → {after}") },
  [MT_EVENT_REFUND_DECLINED] = { "refund-declined", ECHO, N_ ("{who} got no refund for {spend}") },
  [MT_EVENT_OVERRULED] = { "overruled", ECHO,
                           N_ ("The game master overruled a refusal for {who} and allowed it anyway. {reason}") },
  [MT_EVENT_GAINED] = { "gained", NEWS,
                        N_ ("{who} gained from {gain}: {pool} {before} → {after}") },
  [MT_EVENT_GAINED_OVERFLOW] = { "gained-overflow", NEWS,
                                 N_ ("{who} gained an overflow point from {gain}, to spend at once") },
  [MT_EVENT_GAIN_REFUSED] = { "gain-refused", NEWS,
                              N_ ("{who} got no point from {gain}. {reason}") },
  [MT_EVENT_OVERFLOW_WASTED] = { "overflow-wasted", NEWS, N_ ("{who} wasted an overflow point") },
  [MT_EVENT_REFILLED] = { "refilled", NEWS, N_ ("{who} refilled: {pool} {before} → {after}") },
  [MT_EVENT_BOOSTED] = { "boosted", NEWS, N_ ("{who} has {boost}: {trait} {before} → {after}") },
  [MT_EVENT_POINTS_LENT] = { "points-lent", NEWS,
                             NP_ ("{who} got {n} free point: {pool} {before} → {after}",
                                  "{who} got {n} free points: {pool} {before} → {after}") },
  [MT_EVENT_BOOST_REMOVED] = { "boost-removed", NEWS,
                               N_ ("{boost} was removed from {who}: {trait} {before} → {after}") },
  [MT_EVENT_BOOST_EXPIRED] = { "boost-expired", NEWS,
                               N_ ("{boost} expired for {who}: {trait} {before} → {after}") },
  [MT_EVENT_ROLLED] = { "rolled", ECHO, N_ ("{who} rolled {dice}: {result}") },
  [MT_EVENT_ROLLED_AGAINST] = { "rolled-against", ECHO,
                                N_ ("{who} rolled {dice} against {name}: {result}") },
  [MT_EVENT_ROLL_CHANGED] = { "roll-changed", ECHO, N_ ("{who}: the roll now stands at {result}") },
  [MT_EVENT_ROLL_SETTLED] = { "roll-settled", ECHO, N_ ("{who}: the roll settled at {result}") },
  /* Translators: as in “Scene 2 ended”. */
  [MT_EVENT_UNIT_ENDED] = { "unit-ended", NEWS, N_ ("{unit} {n} ended") },
  [MT_EVENT_CAMPAIGN_NOTES_EDITED] = { "campaign-notes-edited", ECHO,
                                       N_ ("The campaign’s notes were edited") },
  [MT_EVENT_CONDITION_BEGAN] = { "condition-began", NEWS, N_ ("{who} has {boost}") },
  [MT_EVENT_CONDITION_REMOVED] = { "condition-removed", NEWS,
                                   N_ ("{boost} was removed from {who}") },
  [MT_EVENT_CONDITION_EXPIRED] = { "condition-expired", NEWS, N_ ("{boost} expired for {who}") },
  [MT_EVENT_DAMAGED] = { "damaged", NEWS,
                         N_ ("{who} took {n} damage: {trait} {before} → {after}") },
  [MT_EVENT_WOUNDED] = { "wounded", NEWS,
                         N_ ("{who} took {n} damage ({wound}): {trait} {before} → {after}") },
  [MT_EVENT_WOUND_WORSENED] = { "wound-worsened", NEWS, N_ ("{who}: a wound is now {wound}") },
  [MT_EVENT_HEALED] = { "healed", NEWS, N_ ("{who} healed {n}: {trait} {before} → {after}") },
  [MT_EVENT_TEMPORARY_HEALTH] = { "temporary-health", NEWS,
                                  N_ ("{who}: temporary {trait} {before} → {after}") },
  [MT_EVENT_WOUNDS_MOVED] = { "wounds-moved", NEWS,
                              NP_ ("{who} took {n} wound again on a shorter track",
                                   "{who} took {n} wounds again on a shorter track") },
  [MT_EVENT_OUT] = { "out", NEWS, N_ ("{who} is out") },
  [MT_EVENT_DAMAGE_DEALT] = { "damage-dealt", NEWS, N_ ("{who} dealt {n} damage") },
  [MT_EVENT_STANCE_TAKEN] = { "stance-taken", NEWS, N_ ("{who} chose {stance} for this turn") },
  [MT_EVENT_STANCE_DROPPED] = { "stance-dropped", NEWS, N_ ("{who} gave up {stance}") },
  [MT_EVENT_FIGHT_BEGAN] = { "fight-began", ECHO, N_ ("A fight began") },
  [MT_EVENT_FIGHT_ENDED] = { "fight-ended", NEWS, N_ ("The fight ended") },
  [MT_EVENT_FIGHT_JOINED] = { "fight-joined", ECHO, N_ ("{who} joined the fight") },
  [MT_EVENT_FIGHT_LEFT] = { "fight-left", NEWS, N_ ("{who} left the fight") },
  [MT_EVENT_KEPT] = { "kept", NEWS, N_ ("{who} stays in the roster after the fight") },
  [MT_EVENT_INITIATIVE_ROLLED] = { "initiative-rolled", ECHO,
                                   N_ ("{who} rolled initiative: {n}, with {face} on the die") },
  [MT_EVENT_INITIATIVE_SET] = { "initiative-set", ECHO, N_ ("{who} has initiative {n}") },
  [MT_EVENT_ORDER_CHANGED] = { "order-changed", ECHO,
                               N_ ("{who} moved to place {n} in the order") },
  [MT_EVENT_ACTING] = { "acting", ECHO, N_ ("{who} is up") },
  [MT_EVENT_COUNTER_ADDED] = { "counter-added", ECHO, N_ ("{who} got the counter {name}") },
  [MT_EVENT_COUNTER_MOVED] = { "counter-moved", ECHO, N_ ("{who}: {name} {before} → {after}") },
  [MT_EVENT_RESTED] = { "rested", NEWS, N_ ("The party rested") },
  [MT_EVENT_ROLL_SAVED] = { "roll-saved", ECHO, N_ ("{who} got the saved roll {name}") },
  [MT_EVENT_ITEM_EDITED] = { "item-edited", ECHO, N_ ("{who}: {name} was edited") },
  [MT_EVENT_ITEM_REMOVED] = { "item-removed", NEWS, N_ ("{name} was removed from {who}") },
  [MT_EVENT_EXTENDED_ACTION_BEGUN] = { "task-begun", ECHO,
                                       N_ ("{who} began the extended action {name}") },
  [MT_EVENT_EXTENDED_ACTION_ADVANCED] = { "task-advanced", ECHO,
                                          N_ ("{who}: {name} stands at {progress} of {needed}") },
  [MT_EVENT_EXTENDED_ACTION_DONE] = { "task-done", NEWS,
                                      N_ ("{who} finished {name} with {progress} of {needed}") },
  [MT_EVENT_EXTENDED_ACTION_FAILED] = { "task-failed", NEWS,
                                        N_ ("{who} ran out of rolls for {name} at {progress} of {needed}") },
  [MT_EVENT_GAME_CHANGED] = { "game-changed", NEWS, N_ ("The game changed: {before} → {after}") },
  [MT_EVENT_GAME_UPDATED] = { "game-updated", NEWS, N_ ("{name} was updated from its file") },
  [MT_EVENT_HOUSE_RULE_SET] = { "house-rule-set", ECHO,
                                N_ ("House rule for {rule}: {old-value} → {new-value}") },
  [MT_EVENT_HOUSE_RULE_RESET] = { "house-rule-reset", ECHO,
                                  N_ ("The house rule for {rule} was reset") },
  [MT_EVENT_HOUSE_RULE_DROPPED] = { "house-rule-dropped", NEWS,
                                    N_ ("The house rule for {name} no longer fits the game, and was dropped") },
  [MT_EVENT_HOUSE_RULES_CLEARED] = { "house-rules-cleared", ECHO,
                                     N_ ("All house rules were reset") },
  [MT_EVENT_CONTEST_WON] = { "contest-won", ECHO, N_ ("{who} beats {name}, {high} to {low}") },
  [MT_EVENT_CONTEST_OUTCOME] = { "contest-outcome", ECHO, N_ ("{who}: {result}") },
  [MT_EVENT_CONTEST_TIED] = { "contest-tied", ECHO,
                              N_ ("A tie: {who} and {name} both have {high}") },
  [MT_EVENT_CONTEST_LAPSED] = { "contest-lapsed", NEWS, N_ ("{who} left the contest unanswered") },
  [MT_EVENT_ENTRY_SWITCHED_ON] = { "entry-switched-on", NEWS, N_ ("{who}: {boost} is on") },
  [MT_EVENT_ENTRY_SWITCHED_OFF] = { "entry-switched-off", NEWS, N_ ("{who}: {boost} is off") },
  [MT_EVENT_ENTRY_EDITED] = { "entry-edited", ECHO, N_ ("{who}: {boost} was edited") },
  [MT_EVENT_ENTRY_RESOLVED] = { "entry-resolved", NEWS, N_ ("{who} resolved {boost}") },
  [MT_EVENT_ENTRY_DEFINED] = { "entry-defined", ECHO, N_ ("{name} was put in the library") },
  [MT_EVENT_ENTRY_UNDEFINED] = { "entry-undefined", NEWS,
                                 N_ ("{name} was removed from the library") },
  /* Translators: {signed} is a number with its sign. */
  [MT_EVENT_EXPERIENCE_AWARDED] = { "experience-awarded", NEWS, N_ ("{who}: {signed} Experience") },
  [MT_EVENT_BEATS_AWARDED] = { "beats-awarded", NEWS,
                               NP_ ("{who}: {signed} Beat", "{who}: {signed} Beats") },
  [MT_EVENT_BEATS_CONVERTED] = { "beats-converted", NEWS,
                                 N_ ("{who}: Beats became {n} Experience") },
  [MT_EVENT_BOUGHT] = { "bought", NEWS, N_ ("{who} bought {purchase} for {n} Experience") },
  [MT_EVENT_FULFILLED] = { "fulfilled", NEWS, N_ ("{who} fulfilled “{name}”") },
  [MT_EVENT_ARMOR_STOPPED] = { "armor-stopped", NEWS, N_ ("{who}: armor stopped {n} damage") },
  [MT_EVENT_ARMOR_SOFTENED] = { "armor-softened", NEWS,
                                N_ ("{who}: armor made {n} damage {wound}") },
  [MT_EVENT_DAMAGE_ADJUSTED] = { "damage-adjusted", NEWS,
                                 N_ ("{who} takes {wound} differently: {before} → {after}") },
  [MT_EVENT_AFFINITY_SET] = { "affinity-set", ECHO, N_ ("{who}: how {wound} hurts was changed") },
  [MT_EVENT_DEATH_SAVES] = { "death-saves", NEWS,
                             N_ ("{who}: death saves succeeded {high}, failed {low}") },
  [MT_EVENT_STABLE] = { "stable", NEWS, N_ ("{who} is stable") },
  [MT_EVENT_DIED] = { "died", NEWS, N_ ("{who} is dead") },
  [MT_EVENT_CONCENTRATION_AT_RISK] = { "concentration-at-risk", NEWS,
                                       N_ ("{who} must save against {n} to keep concentrating") },
  [MT_EVENT_CONCENTRATION_LOST] = { "concentration-lost", NEWS,
                                    N_ ("{who} stopped concentrating") },
  [MT_EVENT_HIT_DIE_SPENT] = { "hit-die-spent", NEWS,
                               N_ ("{who} spent a Hit Die, which shows {face}") },
  [MT_EVENT_LONG_RESTED] = { "long-rested", NEWS, N_ ("The party took a long rest") },
  [MT_EVENT_REST_MISSED] = { "rest-missed", NEWS,
                             N_ ("{who} has no {trait} left, and got nothing back") },
  [MT_EVENT_HELPED] = { "helped", NEWS, N_ ("{who} helps {name}: {signed} to the next pool") },
  [MT_EVENT_ENCOUNTER_PREPARED] = { "encounter-prepared", NEWS,
                                    N_ ("The encounter {name} was prepared") },
  [MT_EVENT_ENCOUNTER_REMOVED] = { "encounter-removed", NEWS,
                                   N_ ("The encounter {name} was removed") },
};

typedef struct
{
  const MtEvent *event;
  const MtGame *game;
} Context;

const char *
mt_event_kind_to_name (MtEventKind kind)
{
  return kinds[kind].name;
}

MtEventKind
mt_event_kind_from_name (const char *name)
{
  for (MtEventKind kind = 0; kind < MT_N_EVENT_KINDS; kind++)
    if (g_str_equal (kinds[kind].name, name))
      return kind;
  return MT_EVENT_UNKNOWN;
}

gboolean
mt_event_is_news (const MtEvent *event)
{
  return kinds[event->kind].interest == NEWS;
}

static const char *
text_of (const Context *context, const char *key)
{
  return mt_event_get_text (context->event, key);
}

static int
number_of (const Context *context, const char *key)
{
  return mt_event_get_number (context->event, key);
}

/* An extra trait may have been removed since, so the event stores its label. */
static const char *
trait_label (const Context *context)
{
  const char *own = text_of (context, "trait-label");

  return *own != '\0' ? own
                      : mt_named_get_label (context->game->traits, text_of (context, "trait"));
}

static char *
with_aside (const char *text, const char *aside)
{
  return *aside != '\0' ? g_strdup_printf (_ ("%s (%s)"), text, aside) : g_strdup (text);
}

static char *
fill_who (const Context *context)
{
  const char *name = text_of (context, "who");

  if (*name != '\0')
    return g_strdup (name);
  return g_strdup (number_of (context, "loose") ? _ ("The table") : _ ("An opponent"));
}

static char *
fill_trait (const Context *context)
{
  return g_strdup (trait_label (context));
}

static char *
fill_pool (const Context *context)
{
  const MtPointPool *pool = mt_named_find (context->game->pools, text_of (context, "pool"));

  if (pool == NULL)
    return g_strdup (text_of (context, "pool"));
  return g_strdup (number_of (context, "untrained") && pool->untrained_label != NULL
                       ? pool->untrained_label
                       : pool->label);
}

static char *
fill_mark (const Context *context)
{
  const MtPointPool *pool = mt_named_find (context->game->pools, text_of (context, "pool"));

  return g_strdup (pool != NULL && pool->heavy_mark != NULL ? pool->heavy_mark->label
                                                            : _ ("heavy marks"));
}

static char *
fill_spend (const Context *context)
{
  g_autoptr (GString) aside = g_string_new (trait_label (context));

  if (*text_of (context, "feature") != '\0')
    mt_text_append_item (aside, ", ", text_of (context, "feature"));
  if (*text_of (context, "note") != '\0')
    mt_text_append_item (aside, ", ", text_of (context, "note"));
  return with_aside (mt_named_get_label (context->game->all_spends, text_of (context, "spend")),
                     aside->str);
}

static char *
fill_gain (const Context *context)
{
  return g_strdup (mt_named_get_label (context->game->all_gains, text_of (context, "gain")));
}

static char *
fill_unit (const Context *context)
{
  return g_strdup (mt_named_get_label (context->game->units, text_of (context, "unit")));
}

static char *
fill_detail (const Context *context)
{
  const char *id = text_of (context, "detail");

  if (g_str_equal (id, MT_DETAIL_CONCEPT))
    return g_strdup (_ ("Concept"));
  if (g_str_equal (id, MT_DETAIL_TAGS))
    return g_strdup (_ ("Tags"));
  return g_strdup (g_str_equal (id, MT_DETAIL_NOTES)
                       ? _ ("Notes")
                       : mt_named_get_label (context->game->details, id));
}

/* Any entry; one without a label goes by its effect. */
static char *
fill_boost (const Context *context)
{
  const char *label = mt_entry_translate_label (context->game, text_of (context, "entry"),
                                                text_of (context, "label"));
  const char *trait = trait_label (context);
  g_autofree char *amount = g_strdup_printf ("%d", number_of (context, "amount"));
  MtEntryEffect effect = { MT_ENTRY_EFFECT_ROLLS, text_of (context, "added-dice") };

  if (number_of (context, "rating") > 0)
    return g_strdup_printf ("%s %d", label, number_of (context, "rating"));
  if (*label != '\0')
    return g_strdup (label);
  if (*trait != '\0')
    effect.kind = number_of (context, "sets") ? MT_ENTRY_EFFECT_SET : MT_ENTRY_EFFECT_ADD;
  return mt_entry_effect_format (context->game, *trait != '\0' ? trait : NULL, &effect, amount);
}

static char *
fill_signed (const Context *context)
{
  return mt_text_signed (number_of (context, "n"));
}

static char *
fill_purchase (const Context *context)
{
  const MtLedgerLine line = { MT_LEDGER_PURCHASE, .subject = text_of (context, "subject"),
                              .label = (char *) text_of (context, "label"),
                              .rating = number_of (context, "rating"),
                              .note = (char *) text_of (context, "note") };

  return mt_ledger_line_describe (&line, context->game);
}

static char *
fill_wound (const Context *context)
{
  return g_strdup (
      mt_named_get_label (mt_game_get_damage_kinds (context->game), text_of (context, "wound")));
}

static char *
fill_stance (const Context *context)
{
  return g_strdup (mt_named_get_label (context->game->dice.stances, text_of (context, "stance")));
}

static char *
fill_dice (const Context *context)
{
  g_autofree char *pool = mt_dice_pool_describe_record (text_of (context, "dice"), context->game);
  g_auto (GStrv) options = g_strsplit (text_of (context, "options"), ",", -1);
  g_autoptr (GString) aside = g_string_new (NULL);

  for (char **option = options; *option != NULL; option++)
    mt_text_append_item (aside, ", ", mt_named_get_label (context->game->dice.options, *option));
  return with_aside (*pool != '\0' ? pool : _ ("real dice"), aside->str);
}

static const MtOutcome *
find_outcome (const Context *context)
{
  const char *sign = strstr (text_of (context, "dice"), MT_STANDARD_ROLL_SIGN);
  g_autofree char *word = sign != NULL ? g_strndup (sign, strcspn (sign, " ")) : g_strdup ("");

  return mt_outcome_of_standard_roll (
      mt_named_find (context->game->dice.outcomes, text_of (context, "outcome")),
      mt_standard_roll_from_word (word, context->game, NULL));
}

static char *
fill_result (const Context *context)
{
  const MtResult result = {
    .has_worth = mt_event_find (context->event, "worth") != NULL,
    .worth = { number_of (context, "worth"), number_of (context, "boons"),
               number_of (context, "banes") },
    .outcome = find_outcome (context),
    /* The campaign may since have switched to a game that counts successes. */
    .free_form = number_of (context, "loose") || number_of (context, "summed"),
  };
  g_autofree char *text = mt_result_describe (&result, context->game);

  return with_aside (text, text_of (context, "faces"));
}

static char *
fill_reason (const Context *context)
{
  char *reason = mt_refusal_describe (context->event, context->game);
  g_autofree char *pool = fill_pool (context);

  /* Translators: %s is a pool of points, such as “Willpower”. */
  return reason != NULL ? reason : g_strdup_printf (_ ("%s is already full."), pool);
}

static char *
fill_rule (const Context *context)
{
  return mt_rule_setting_describe_event (context->event, context->game, NULL);
}

static char *
fill_old_rule (const Context *context)
{
  return mt_rule_setting_describe_event (context->event, context->game, "before");
}

static char *
fill_new_rule (const Context *context)
{
  return mt_rule_setting_describe_event (context->event, context->game, "after");
}

/* The label of the setting, or with a @key that of the value it holds. */
static char *
setting_label (const Context *context, const char *key)
{
  for (MtCampaignOption setting = 0; setting < MT_N_CAMPAIGN_OPTIONS; setting++)
    {
      const MtCampaignOptionInfo *info = mt_campaign_option_get_info (setting);

      if (!g_str_equal (info->id, text_of (context, "setting")))
        continue;
      if (key == NULL)
        return g_strdup (_ (info->label));
      for (gsize i = 0; info->values[i] != NULL; i++)
        if (g_str_equal (info->values[i], text_of (context, key)))
          return g_strdup (_ (info->value_labels[i]));
    }
  return g_strdup (text_of (context, key != NULL ? key : "setting"));
}

static char *
fill_setting (const Context *context)
{
  return setting_label (context, NULL);
}

static char *
fill_old_choice (const Context *context)
{
  return setting_label (context, "before");
}

static char *
fill_new_choice (const Context *context)
{
  return setting_label (context, "after");
}

static char *
fill_placeholder (const char *name, gconstpointer data)
{
  static const struct
  {
    const char *name;
    char *(*fill) (const Context *context);
  } worded[] = {
    { "who", fill_who },
    { "trait", fill_trait },
    { "pool", fill_pool },
    { "mark", fill_mark },
    { "spend", fill_spend },
    { "gain", fill_gain },
    { "unit", fill_unit },
    { "detail", fill_detail },
    { "boost", fill_boost },
    { "signed", fill_signed },
    { "purchase", fill_purchase },
    { "wound", fill_wound },
    { "stance", fill_stance },
    { "dice", fill_dice },
    { "result", fill_result },
    { "reason", fill_reason },
    { "rule", fill_rule },
    { "old-value", fill_old_rule },
    { "new-value", fill_new_rule },
    { "setting", fill_setting },
    { "old-choice", fill_old_choice },
    { "new-choice", fill_new_choice },
  };
  const Context *context = data;
  const MtEventArg *arg = mt_event_find (context->event, name);

  for (gsize i = 0; i < G_N_ELEMENTS (worded); i++)
    if (g_str_equal (worded[i].name, name))
      return worded[i].fill (context);
  return arg != NULL && arg->is_number ? g_strdup_printf ("%d", arg->number)
                                       : g_strdup (text_of (context, name));
}

static char *
describe_hit (const Context *context)
{
  g_autofree char *who = fill_who (context);
  g_autofree char *result = NULL;

  if (mt_event_find (context->event, "target") != NULL
      && mt_event_find (context->event, "worth") != NULL)
    {
      g_autofree char *figures =
          mt_hit_describe_figures (number_of (context, "worth"), number_of (context, "target"));

      result = with_aside (figures, text_of (context, "faces"));
    }
  else
    result = fill_result (context);
  return mt_hit_describe (
      &(MtHitWords){ who, text_of (context, "weapon"), text_of (context, "name"), result },
      number_of (context, "hit"));
}

/* The words for an event whose figure has not moved, where "0 → 0" would say nothing; or NULL. */
static const char *
get_unmoved_pattern (const MtEvent *event)
{
  static const char *const patterns[MT_N_EVENT_KINDS] = {
    [MT_EVENT_SPENT] = N_ ("{who} used {spend}"),
    [MT_EVENT_SPENT_OVERFLOW] = N_ ("{who} used {spend} with the overflow point"),
    [MT_EVENT_REFUNDED] = N_ ("{who} got a refund for {spend}"),
    [MT_EVENT_GAINED] = N_ ("{who} gained from {gain}"),
    [MT_EVENT_BOOSTED] = N_ ("{who} has {boost}"),
    [MT_EVENT_BOOST_REMOVED] = N_ ("{boost} was removed from {who}"),
    [MT_EVENT_BOOST_EXPIRED] = N_ ("{boost} expired for {who}"),
    [MT_EVENT_DAMAGED] = N_ ("{who} took {n} damage"),
    [MT_EVENT_WOUNDED] = N_ ("{who} took {n} damage ({wound})"),
    [MT_EVENT_TRAIT_OVERRIDDEN] = N_ ("{who}: {trait} is fixed at {after}"),
    [MT_EVENT_TRAIT_DERIVED] = N_ ("{who}: {trait} is derived again"),
  };

  return mt_event_get_number (event, "before") == mt_event_get_number (event, "after")
             ? patterns[event->kind]
             : NULL;
}

char *
mt_event_describe (const MtEvent *event, const MtGame *game)
{
  const Context context = { event, game };
  const char *unmoved = get_unmoved_pattern (event);
  const char *pattern = unmoved != NULL ? unmoved : kinds[event->kind].pattern;
  const char *plural = kinds[event->kind].plural;

  if (mt_event_find (event, "hit") != NULL)
    return describe_hit (&context);
  return mt_text_expand (
      plural != NULL ? ngettext (pattern, plural, (gulong) llabs (number_of (&context, "n")))
                     : _ (pattern),
      fill_placeholder, &context);
}
