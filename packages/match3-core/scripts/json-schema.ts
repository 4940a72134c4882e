import { levelSchema, packSchema } from '@puzzle/engine';
import * as z from 'zod/mini';
import { configSchema } from '../src/config/config-schema';
import { conveyor, countdown, cupboard, seal } from '../src/mechanics/index';

const SHIPPED = [conveyor, countdown, cupboard, seal];

/** What an editor shows for a field, by its path. Kept here so that no game downloads it. */
const DESCRIPTIONS: Record<string, string> = {
  defaults: "Merged under each level's config, field by field; scoring and specials one level deeper.",
  'levels.id': 'Permanent, and unique in the pack.',
  'levels.stars': 'The scores for two and three stars. Any win is one.',
  'levels.tip': 'A line to show when the level opens.',
  'levels.hard': 'Marks a level that is harder than those around it. It changes no rule.',
  'config.rows': "The board's own, else 8.",
  'config.cols': "The board's own, else 8.",
  'config.colors': 'How many colours are dealt. 6 by default, or as many as the board uses if that is more.',
  'config.board':
    'Rows of cells apart by spaces. A cell starts with . (dealt), a to h (gem), * (colour clearer), _ (empty), x (hole), # #2 #3 (block), I (ice), K (item) or W (growth). Marks follow: - | + @ % (special), & (chain), = (tile), $ (treasure), S (spawn), E (exit), >1 <1 (teleporter).',
  'config.mechanics': 'The plug-ins that the level needs, each as name or name@version.',
  'config.weights': 'How often each colour is dealt, against the others. 1 for each by default.',
  'config.startSpecials': 'Specials that replace dealt gems at the start.',
  'config.firing': 'With tap, specials have no colour, and go off at a tap or at any swap.',
  'config.boosters': 'How many of each booster the game may use.',
  'config.stoppable': 'Whether the action { stop: true } may end the game.',
  'config.moves': 'The move limit. None by default.',
  'config.milestones':
    'More moves at a score of first, and again after each gap, which is growth longer than the last.',
  'config.goals': 'All must be met. An obstacle, treasure or item goal with no count asks for all that there are.',
  'config.specials': 'What each shape of match leaves behind. Nothing by default.',
  'config.gravity': 'One direction, or a cycle of them that turns every so many moves.',
  'config.arrivals': 'Items or ice that come in with the refill, one every so many moves.',
  'config.scoring': 'Points and wave multipliers. 10 a piece by default, and nothing else.',
};

function describe(path: readonly (string | number)[]): string | undefined {
  const fields = path.filter((_, index) => path[index - 1] === 'properties');
  if (path.at(-2) !== 'properties') return undefined;
  return DESCRIPTIONS[fields.join('.').replace(/^(defaults|levels\.config)\./, 'config.')];
}

/** Walks the finished schema, since zod shares one node between fields of the same kind. */
function annotate(node: unknown, path: readonly string[]): unknown {
  if (!node || typeof node !== 'object' || Array.isArray(node)) return node;
  const description = describe(path);
  const fields = Object.entries(node).map(([key, value]) => [key, annotate(value, [...path, key])]);
  return { ...(description && { description }), ...Object.fromEntries(fields) };
}

/** The JSON Schema of a pack file. */
export const jsonSchema = (): unknown =>
  annotate(
    {
      title: 'A pack of match-3 levels',
      ...z.toJSONSchema(packSchema(configSchema(SHIPPED), levelSchema(configSchema(SHIPPED))), { target: 'draft-7' }),
    },
    [],
  );
