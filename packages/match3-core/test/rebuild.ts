import assert from 'node:assert/strict';

/** Plays one event on a board from `cells`, as a view would, and objects to any that does not fit it. */
export function playEvent(board, event) {
  const at = ({ row, col }) => board[row][col];
  const lift = (place, id = at(place).piece?.id) => {
    const { piece, chained } = at(place);
    assert.ok(piece && piece.id === id && !chained, `${event.type} takes a piece that is not free to go`);
    at(place).piece = null;
    return piece;
  };
  const drop = (place, piece) => {
    const { hole, block, growth, piece: there } = at(place);
    assert.ok(!hole && !block && !growth && !there, `${event.type} puts a piece on a cell that is taken`);
    at(place).piece = piece;
  };

  switch (event.type) {
    case 'swapped': {
      const [moved, other] = [lift(event.from), lift(event.to)];
      drop(event.to, moved);
      drop(event.from, other);
      break;
    }
    case 'damaged':
      if (event.obstacle === 'ice') assert.equal(lift(event.at).type, 'ice');
      else {
        const field = { block: 'block', tile: 'tiles', chain: 'chained', growth: 'growth' }[event.obstacle];
        assert.equal(Number(at(event.at)[field]), event.left + 1);
        at(event.at)[field] = typeof at(event.at)[field] === 'number' ? event.left : false;
      }
      break;
    case 'unearthed':
      for (const place of event.cells) {
        assert.equal(at(place).treasure, event.treasure);
        at(place).treasure = null;
      }
      break;
    case 'cleared':
      for (const place of event.cells) assert.match(lift(place).type, /gem|clearer|special/);
      break;
    case 'created':
      drop(event.at, event.piece);
      break;
    case 'converted':
      for (const { at: place, piece } of event.pieces) {
        lift(place, piece.id);
        drop(place, piece);
      }
      break;
    case 'fell': {
      const pieces = event.falls.map(({ id, path, spawned }) => spawned ?? lift(path[0], id));
      for (const [index, { path }] of event.falls.entries()) drop(path.at(-1), pieces[index]);
      break;
    }
    case 'delivered':
      assert.ok(at(event.at).exit);
      assert.equal(lift(event.at, event.id).type, 'item');
      break;
    case 'spread':
      assert.ok(at(event.from).growth);
      lift(event.to);
      at(event.to).growth = true;
      break;
    case 'turned':
      for (const cell of board.flat()) cell.spawn = cell.exit = false;
      for (const place of event.spawns) at(place).spawn = true;
      for (const place of event.exits) at(place).exit = true;
      break;
    case 'shuffled': {
      const pieces = event.moves.map(({ id, from }) => lift(from, id));
      for (const [index, { to }] of event.moves.entries()) drop(to, pieces[index]);
      break;
    }
  }
}

export function rebuild(board, events) {
  for (const event of events) playEvent(board, event);
  return board;
}
