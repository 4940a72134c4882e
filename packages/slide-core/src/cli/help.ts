export const HELP = `Solve, generate and check sliding-car puzzles.

Usage
  puzzle-slide solve BOARD|FILE|-    print a shortest solution of each board
  puzzle-slide check BOARD|FILE|-    prove each board solvable, and any numbers beside it right
  puzzle-slide generate              print new boards as "moves board" lines
  puzzle-slide pack                  print a graded pack of unlike boards, easiest first

Options of solve and check
  --hero NAME      the vehicle that must get out (default: by the exit's mark, the name and the row)
  --exit SIDE      right, left, top or bottom, for boards that mark none (default right)
  --size N         the side of a board that is a table or a list of vehicles, 3 to 12
  --any            solve only: find a short solution quickly, which may not be the shortest
  --max-states N   give up on a board after N positions (default 4000000)
  --positions      solve only: also count the positions that each board can reach

Options of generate
  --min-moves N    the lowest optimum (default 8)
  --max-moves N    the highest optimum; boards spread up to it (default: no bound)
  --size N         cells along each side, 4 to 8 (default 6)
  --walls          put in at least one wall
  --no-trucks      only vehicles two cells long
  --keep-spare     leave in pieces whose removal keeps the optimum
  --count N        how many different boards (default 1)
  --seed N         the same seed gives the same boards (default 0)
  --attempts N     attempts, of 100 boards each, for each one printed (default 20000)
  --workers N      threads to search on, which changes no board (default: one for each core)

Options of pack
  --grade NAMES    beginner, intermediate, advanced, expert or grand-master, apart by commas (default: all)
  --count N        how many boards of each grade (default 10)
  --exclude FILE   leave out boards like those in this file; may be repeated
  --size N         cells along each side, 6 to 8 (default 6)
  --no-walls       only vehicles
  --seed N, --workers N   as for generate

Options of every command
  --json           print one JSON array, with an item a board
  --help, --version

Boards
  Any rectangle from 3x3 to 12x12, with rows apart by line breaks or /, or a square on one line. Capitals are
  vehicles, x is a wall, and . o - _ or a spreadsheet's blank cell is empty. The hero is X or A, and leaves on
  the right. In a solution B+2 slides B two cells right or down, and B-1 one cell left or up.

  A file, or - for standard input, holds any number of boards. It may also have "moves board [positions]" lines,
  grids in lower case or digits, frames of # or +-|, a hero P with an exit K, JSON, a CSV table of boards, a CSV
  table with the header car,orientation,col,row,length, or lines such as X12H. Notes on standard error say which
  notation was taken, and what was assumed.

Examples
  puzzle-slide solve IBBxooIooLDDJAALooJoKEEMFFKooMGGHHHM
  puzzle-slide generate --min-moves 15 --count 5 | puzzle-slide check -`;
