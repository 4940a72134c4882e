export const HELP = `Solve, generate and check sliding-car puzzles.

Usage
  puzzle-slide solve BOARD|FILE|-    print a shortest solution of each board
  puzzle-slide check BOARD|FILE|-    prove each board solvable, and any numbers beside it right
  puzzle-slide generate              print new boards as "moves board" lines

Options of solve and check
  --max-states N   give up on a board after N positions (default 4000000)
  --positions      solve only: also count the positions that each board can reach

Options of generate
  --min-moves N    the lowest optimum (default 8)
  --max-moves N    the highest optimum (default: no bound)
  --size N         cells along each side, 4 to 8 (default 6)
  --walls          put in at least one wall
  --no-trucks      only vehicles two cells long
  --keep-spare     leave in pieces whose removal keeps the optimum
  --count N        how many different boards (default 1)
  --seed N         the same seed gives the same boards (default 0)
  --attempts N     boards to try for each one printed (default 20000)

Options of every command
  --json           print one JSON array, with an item a board
  --help, --version

Boards
  Square, 4x4 to 8x8, on one line or with rows apart by line breaks or /. Capitals are vehicles, x is a wall,
  and . o - _ or a spreadsheet's blank cell is empty. Put an empty line between boards that have blank cells.
  The hero is X if there is one, else A, and leaves on the right. A file holds any number of boards
  or "moves board [positions]" lines; - reads standard input. In a solution B+2 slides B two cells right or
  down, and B-1 one cell left or up.

Examples
  puzzle-slide solve IBBxooIooLDDJAALooJoKEEMFFKooMGGHHHM
  puzzle-slide generate --min-moves 15 --count 5 | puzzle-slide check -`;
