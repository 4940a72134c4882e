import { test as base, type CDPSession, expect, type Locator, type Page } from '@playwright/test';
import { drawingSwitch } from './spies';
import { translationsOf } from './translations';

export { expect };

/** A row and a column. Fractions lie between the centres of cells. */
export type Cell = readonly [row: number, col: number];
export type Point = { x: number; y: number };

const TOUCH_GAP_SECONDS = 0.008;
/** The page drops a tap that comes sooner after one that changed the dialog, and lands near it. */
const DOUBLE_TAP = { ms: 450, px: 32 };
/** Only WebGL goes through the emulated graphics card, which halves the cost of a page. */
const PAINT_ON_CPU = ['--disable-gpu-compositing', '--disable-gpu-rasterization', '--disable-accelerated-2d-canvas'];

/** Plays a game as a person does: by real touches and keys, reading the accessible mirror. */
export class Player {
  readonly grid: Locator;
  readonly dialog: Locator;
  readonly notices: Locator;
  readonly moves: Locator;
  private readonly fingers = new Map<number, Point>();
  private lastPress?: Point & { time: number };

  constructor(
    readonly page: Page,
    private readonly devtools: CDPSession,
    readonly game: string,
    /** By their English, where the browser has another language. */
    private readonly translations: ReadonlyMap<string, string> = new Map(),
  ) {
    this.grid = page.locator('[role=grid]');
    this.dialog = page.locator('dialog[open]');
    this.notices = page.getByRole('status');
    this.moves = page.locator('[data-hud=moves]');
  }

  /** At low quality unless the query says otherwise, since software draws it much faster. */
  async open(query: Record<string, string | number> = {}) {
    await this.page.goto(`/${this.game}/?${new URLSearchParams({ quality: 'low', ...query })}`);
    await this.settled();
  }

  async reload() {
    await this.page.reload();
    await this.settled();
  }

  async settled() {
    await this.page.waitForFunction(() => document.querySelector('[role=grid][aria-busy=false]'));
  }

  /** Lets the browser offer the page some frames, whether or not it draws in them. */
  async frames(count: number) {
    await this.page.evaluate(async (count) => {
      for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
    }, count);
  }

  /** Tells the page that it is hidden, which a headless one never really is. */
  async setHidden(value: boolean) {
    await this.page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, value);
  }

  /** A string a row, with `.` for an empty cell. */
  board() {
    return this.grid
      .locator('[role=row]')
      .evaluateAll((rows) => rows.map((row) => [...row.children].map((cell) => cell.dataset.piece || '.').join('')));
  }

  cell([row, col]: Cell) {
    return this.grid.locator(`[data-row="${row}"][data-col="${col}"]`);
  }

  /** A message with no placeholders, in the browser's language. */
  word(english: string) {
    return this.translations.get(english) ?? english;
  }

  /** A button of the open dialog, or else of the page, by its English name. */
  button(english: string | RegExp) {
    const name = typeof english === 'string' ? this.word(english) : english;
    return this.page.locator('dialog[open], body:not(:has(dialog[open]))').getByRole('button', { name, exact: true });
  }

  /** Taps each button in turn. */
  async press(...names: (string | RegExp)[]) {
    for (const name of names) {
      const point = await this.centreOf(name);
      await this.avoidDoubleTap(point);
      await this.button(name).tap();
      this.lastPress = { ...point, time: Date.now() };
    }
  }

  /** Two quick taps on a button, the second on whatever is there by then. */
  async doubleTap(name: string | RegExp) {
    const point = await this.centreOf(name);
    await this.avoidDoubleTap(point);
    for (let tap = 0; tap < 2; tap++) await this.page.touchscreen.tap(point.x, point.y);
    this.lastPress = { ...point, time: Date.now() };
    await this.settled();
  }

  private async centreOf(name: string | RegExp): Promise<Point> {
    const { x, y, width, height } = await this.button(name).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  private async avoidDoubleTap({ x, y }: Point) {
    const { lastPress: last } = this;
    const wait =
      last && Math.hypot(x - last.x, y - last.y) < DOUBLE_TAP.px ? last.time + DOUBLE_TAP.ms - Date.now() : 0;
    if (wait > 0) await new Promise((resolve) => setTimeout(resolve, wait));
  }

  /** Where cells are on the screen, off the board too. */
  pointsOf(...cells: Cell[]): Promise<Point[]> {
    return this.grid.evaluate((grid, cells) => {
      const centre = (row, col) => {
        const box = grid.children[row].children[col].getBoundingClientRect();
        return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
      };
      const within = (index, count) => Math.max(0, Math.min(Math.round(index), count - 2));
      return cells.map(([row, col]) => {
        const [top, left] = [within(row, grid.children.length), within(col, grid.children[0].children.length)];
        const [near, below, beside] = [centre(top, left), centre(top + 1, left), centre(top, left + 1)];
        const on = (axis) =>
          near[axis] + (row - top) * (below[axis] - near[axis]) + (col - left) * (beside[axis] - near[axis]);
        return { x: on('x'), y: on('y') };
      });
    }, cells);
  }

  /** Puts a finger down, or moves it there in one jump if it is down already. */
  async touch(where: Cell | Point, finger = 0) {
    const type = this.fingers.has(finger) ? 'touchMove' : 'touchStart';
    this.fingers.set(finger, 'x' in where ? where : (await this.pointsOf(where))[0]);
    await this.avoidDoubleTap(this.fingers.get(finger));
    const touchPoints = [...this.fingers].map(([id, point]) => ({ id, ...point }));
    await this.devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  }

  async lift(finger = 0) {
    const touchPoints = [{ id: finger, ...this.fingers.get(finger) }];
    this.fingers.delete(finger);
    await this.devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints });
  }

  /** Takes every finger away, as a call or a switch of apps does. */
  async interrupt() {
    this.fingers.clear();
    await this.devtools.send('Input.dispatchTouchEvent', { type: 'touchCancel', touchPoints: [] });
  }

  /** One finger through the cells, then a wait for what it set off. */
  async drag(...path: Cell[]) {
    for (const point of await this.pointsOf(...path)) await this.touch(point);
    await this.lift();
    await this.settled();
  }

  /** A finger that is still moving fast as it lifts, however slow the machine. */
  async flick(...path: Cell[]) {
    const points = await this.pointsOf(...path);
    let timestamp = Date.now() / 1000 - points.length * TOUCH_GAP_SECONDS;
    for (const [index, point] of points.entries()) {
      timestamp += TOUCH_GAP_SECONDS;
      const type = index ? 'touchMove' : 'touchStart';
      await this.devtools.send('Input.dispatchTouchEvent', { type, touchPoints: [point], timestamp });
    }
    await this.devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
  }

  async tap(...cells: Cell[]) {
    for (const cell of cells) await this.drag(cell);
  }

  async type(...keys: string[]) {
    for (const key of keys) await this.page.keyboard.press(key);
    await this.settled();
  }
}

/** Gives each test a `player`, and fails it on any error in the console. */
export const test = base.extend<{ game: string; drawn: boolean; expectedError?: RegExp; player: Player }>({
  // What all the games share is tested on this one.
  game: ['parking-block', { option: true }],
  // Drawing in software is most of a test's time. Tests of input, dialogs and storage can go without.
  drawn: [true, { option: true }],
  launchOptions: ({ launchOptions }, use) =>
    use({ ...launchOptions, args: [...(launchOptions.args ?? []), ...PAINT_ON_CPU] }),
  // A quarter of the pixels for software to draw, in the same layout.
  deviceScaleFactor: 0.5,
  // What a test breaks on purpose, such as a download, the browser reports by itself.
  expectedError: [undefined, { option: true }],
  player: async ({ page, context, game, drawn, locale, expectedError }, use, testInfo) => {
    // Software drawing on a busy machine is several times slower than on an idle one.
    testInfo.setTimeout(120_000);
    page.setDefaultTimeout(drawn ? 60_000 : 20_000);
    const errors: string[] = [];
    context.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    context.on('weberror', (report) => errors.push(String(report.error().stack)));
    await page.emulateMedia({ reducedMotion: 'reduce' });
    if (!drawn) await (await drawingSwitch(page))(false);
    await use(new Player(page, await context.newCDPSession(page), game, await translationsOf(game, locale)));
    expect(
      errors.filter((error) => !expectedError?.test(error)),
      'errors in the console',
    ).toEqual([]);
  },
});
