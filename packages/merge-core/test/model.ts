// The rules as the README words them, written for plainness and sharing no code with the package.
// A board is a Map from "row,col" to { token, people }. It has no entry for an empty cell.

const parts = (at) => at.split(',').map(Number);
const split = (token) => [token.slice(0, -1), Number(token.at(-1))];
const isBuilding = (token) => /\d$/.test(token ?? '');

export class Model {
  constructor(config, rows) {
    this.config = config;
    this.places = rows.flatMap((tokens, row) => tokens.map((_, col) => `${row},${col}`));
    this.board = new Map();
    for (const [index, token] of rows.flat().entries())
      if (token !== '.') this.board.set(this.places[index], { token, people: this.peopleIn(token) });
    this.seen = new Set(rows.flat());
    this.jokers = config.jokers;
    this.placements = 0;
    this.tally = { rubble: 0, trap: 0 };
  }

  tokenAt = (at) => this.board.get(at)?.token;
  chainOf = (token) => this.config.chains[split(token)[0]] ?? this.config;
  peopleIn = (token) => (isBuilding(token) ? this.chainOf(token).populations[split(token)[1] - 1] : 0);
  score = () => [...this.board.values()].reduce((sum, { people }) => sum + people, 0);

  distance(from, to) {
    const [[row, col], [toRow, toCol]] = [parts(from), parts(to)];
    return Math.abs(row - toRow) + Math.abs(col - toCol);
  }

  beside = (at) => this.places.filter((other) => this.distance(at, other) === 1);

  groupOf(at, token) {
    const group = new Set([at]);
    for (const member of group)
      for (const other of this.beside(member)) if (this.tokenAt(other) === token) group.add(other);
    return [...group];
  }

  /** What a `token` on `at` would merge into next, and with which cells. */
  nextMerge(at, token) {
    const { populations, groupSize } = this.chainOf(token);
    const [[chain, tier], group] = [split(token), this.groupOf(at, token)];
    return tier < populations.length && group.length >= groupSize && { group, into: `${chain}${tier + 1}`, groupSize };
  }

  earn() {
    if (this.config.jokerPrices.length || Object.keys(this.config.prices).length) this.jokers++;
  }

  build(at, token, people = this.peopleIn(token)) {
    this.board.set(at, { token, people });
    this.tally[token] = (this.tally[token] ?? 0) + 1;
    if (token.length === 1 && !this.seen.has(token)) this.earn();
    this.seen.add(token);
  }

  remove(at) {
    if (this.tokenAt(at) === 'R') this.tally.rubble++;
    this.board.delete(at);
  }

  trap(at) {
    this.tally.trap++;
    this.build(at, String(this.config.trapped));
  }

  mergeAt(at, link = 1) {
    const token = this.tokenAt(at);
    const merge = isBuilding(token) && this.nextMerge(at, token);
    if (!merge) return;
    const lacking = Math.max(0, this.peopleIn(merge.into) - merge.groupSize * this.peopleIn(token));
    const people = merge.group.reduce((sum, member) => sum + this.board.get(member).people, lacking);
    for (const member of merge.group) this.board.delete(member);
    this.build(at, merge.into, people);
    if (link > 1) this.earn();
    for (const other of this.config.mergesClearRubble ? merge.group.flatMap(this.beside) : [])
      if (this.tokenAt(other) === 'R') this.remove(other);
    this.mergeAt(at, link + 1);
  }

  wildcardAt(at) {
    const outcomes = this.beside(at)
      .map(this.tokenAt)
      .filter(isBuilding)
      .map((token) => {
        let [end, freed] = [token, 0];
        for (let merge = this.nextMerge(at, end); merge; merge = this.nextMerge(at, end))
          [end, freed] = [merge.into, freed + merge.group.length - 1];
        return { token, people: this.peopleIn(end), freed };
      });
    const order = (a, b) => b.people - a.people || b.freed - a.freed || (a.token < b.token ? -1 : 1);
    return outcomes.filter(({ freed }) => freed).sort(order)[0]?.token;
  }

  canPlace = (at, piece) => (piece === 'remover' ? this.tokenAt(at) !== '#' : !this.board.has(at));

  /** All of a placement but the wanderers' steps. */
  place(at, piece) {
    const token = { wanderer: 'W', wildcard: this.wildcardAt(at) ?? 'R' }[piece] ?? String(piece);
    if (piece === 'remover') this.tokenAt(at) === 'W' ? this.trap(at) : this.remove(at);
    else if (isBuilding(token)) this.build(at, token);
    else this.board.set(at, { token, people: 0 });
    this.mergeAt(at);
    const isShutIn = (each) =>
      this.tokenAt(each) === 'W' && this.groupOf(each, 'W').flatMap(this.beside).every(this.tokenAt);
    const shutIn = this.places.filter(isShutIn);
    for (const each of shutIn) this.trap(each);
    for (const each of shutIn.sort((a, b) => this.distance(at, a) - this.distance(at, b))) this.mergeAt(each);
    this.placements++;
  }

  left = ({ type, count, chain = '', tier }) =>
    Math.max(
      0,
      count - (type === 'population' ? this.score() : (this.tally[type === 'build' ? `${chain}${tier}` : type] ?? 0)),
    );

  status(held) {
    const { goals, moves, prices } = this.config;
    if (goals.length && !goals.some(this.left)) return 'won';
    const hasRemover = held.includes('remover') || prices.remover <= this.jokers;
    const canGoOn = this.places.some((at) => this.canPlace(at, hasRemover ? 'remover' : 1));
    return canGoOn && this.placements !== moves ? 'playing' : 'lost';
  }
}
