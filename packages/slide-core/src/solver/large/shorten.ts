import { anyPath } from './any-path';
import { shortestPath } from './shortest-path';
import { headingOf, type Outcome, type Path, type Slide, Traffic } from './traffic';

/** The most positions for each search that tries to better a path. */
const EFFORT = 100_000;

/** Ever less greedy, so each search is slower than the last and tends to find a shorter path. */
const WEIGHTS = [3, 2, 1];

/** Plays those of the slides that are legal when their turn comes. Gives them if they win. */
function playLegal(traffic: Traffic, { from, slides }: Path): Slide[] | undefined {
  traffic.show(from);
  const played: Slide[] = [];
  for (const slide of slides) {
    const by = slide.to - traffic.position[slide.vehicle];
    if (by === 0 || Math.abs(traffic.reach(headingOf(slide.vehicle, by))) < Math.abs(by)) continue;
    played.push(slide);
    if (traffic.isWin(slide.vehicle, by)) return played;
    traffic.place(slide.vehicle, slide.to);
  }
  return undefined;
}

/** Leaves out each slide that the win can do without, along with the slides that depend on it. */
function withoutDetours(traffic: Traffic, { from, slides }: Path): Path {
  let kept = slides;
  for (let index = 0; index < kept.length; index++) {
    const fewer = playLegal(traffic, { from, slides: kept.filter((_, each) => each !== index) });
    if (fewer) [kept, index] = [fewer, -1];
  }
  return { from, slides: kept };
}

/** The same board, with each vehicle held to the stretch of its lane that the path uses. */
function confinedTo({ lot }: Traffic, { from, slides }: Path): Traffic {
  const confined = new Traffic(lot);
  confined.lowest.set(from);
  confined.highest.set(from);
  for (const { vehicle, to } of slides) {
    confined.lowest[vehicle] = Math.min(confined.lowest[vehicle], to);
    confined.highest[vehicle] = Math.max(confined.highest[vehicle], to);
  }
  return confined;
}

/** A path that wins in no more slides than `path`, and mostly in fewer. */
export function shorten(traffic: Traffic, path: Path, maxStates: number): Path {
  const limit = Math.min(maxStates, EFFORT);
  let best = path;
  const consider = (found: Outcome): void => {
    if (typeof found === 'string') return;
    const direct = withoutDetours(traffic, found);
    const confined = shortestPath(confinedTo(traffic, direct), [path.from], limit);
    const shorter = typeof confined === 'string' ? direct : confined;
    if (shorter.slides.length < best.slides.length) best = shorter;
  };
  consider(path);
  for (const weight of WEIGHTS) consider(anyPath(traffic, path.from, limit, { weight, below: best.slides.length }));
  return best;
}
