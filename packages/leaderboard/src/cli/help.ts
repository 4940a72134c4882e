import { DEFAULT_LIMITS, LIMIT_NAMES } from '../limits';
import { LIMIT_FLAGS } from './limit-flags';

const limitLines = LIMIT_NAMES.map((name) => {
  const [flag, meaning] = LIMIT_FLAGS[name];
  return `  ${`--${flag} N`.padEnd(28)}${meaning} (${DEFAULT_LIMITS[name]})`;
});

export const HELP = `Ranks games by replaying them.

Usage
  puzzle-leaderboard [serve] [--port N] [--db FILE|URL]
  puzzle-leaderboard lists [--limit N]           The longest lists
  puzzle-leaderboard show LIST [--limit N]       The top of a list, with each player's id
  puzzle-leaderboard find TEXT [--limit N]       The entries whose name has that text, in the same case
  puzzle-leaderboard remove PLAYER --list LIST   Remove one entry
  puzzle-leaderboard remove PLAYER --all         Remove a player and all their entries
  puzzle-leaderboard remove-list LIST            Remove a list and all its entries
  puzzle-leaderboard ban PLAYER                  Remove a player's entries, and refuse their games
  puzzle-leaderboard unban PLAYER                Take their games again
  puzzle-leaderboard bans                        The players who are banned
  puzzle-leaderboard prune --allow FILE          Remove old dailies, or lists that are not allowed
  puzzle-leaderboard backup FILE                 Copy an SQLite database, even while it is served
  puzzle-leaderboard restore FILE                Check a backup, and put it in the place of an SQLite database

PLAYER is a player's id, or the tag that a ranking shows.

Every command
  --db FILE|URL               An SQLite file or a postgres:// URL (DATABASE_URL, or else leaderboard.db)
  --json                      Print JSON
  --help, --version

Serving, lists and prune
  --allow FILE                The allow-list: the only games to rank, and the names of their lists (any game)
  --rules MODULE              A package or file of rules; may be repeated (the three @puzzle cores)

Pruning
  --older-than DAYS           Remove the dailies that ended everywhere at least that long ago
  --unlisted                  Remove the lists that the allow-list does not have
  --dry-run                   Print the lists, and remove nothing

Serving
  --port N                    0 takes any free port (8787)
  --host ADDRESS              0.0.0.0 serves other machines too (127.0.0.1)
  --origin URL                An origin whose pages may call the server; may be repeated (any)
  --proxies N                 The proxies in front that add to X-Forwarded-For (0)
  --workers N                 Threads for replays, besides one kept for other addresses (one a core, from 2 to 8)

Limits
${limitLines.join('\n')}`;
