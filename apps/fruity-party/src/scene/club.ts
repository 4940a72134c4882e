import { glossy, type Match3Kit, type Scene, type SceneFrame } from '@puzzle/match3-view';
import { laterScenery } from '@puzzle/match3-view/art/later-scenery';
import { Batch } from '@puzzle/three-kit';
import { AmbientLight, DirectionalLight, Vector3 } from 'three';
import { discoBall, mirrors } from '../models/disco-ball';
import { swell } from '../models/sculpt';
import { speaker } from '../models/speaker';
import { addDanceFloor } from './dance-floor';
import { GELS } from './gels';
import { Juice } from './juice';
import { CLUB } from './venue';

/** The song's tempo, which the room keeps when the music is off. */
const BEATS_A_SECOND = 116 / 60;
const SPECKS = 30;
const BACK_Z = -2;

/** Spots of light thrown round the room by its mirror ball. */
function drawSpecks({ time, sprites }: SceneFrame, gels: readonly number[]): void {
  for (let speck = 0; speck < SPECKS; speck++) {
    const angle = speck * 2.4 + time * 0.12;
    const at = { x: Math.sin(angle) * (speck % 3 ? 6 : 13), y: ((speck * 7.3) % 20) - 10, z: BACK_Z - 1 };
    const shape = speck % 4 ? 'glow' : 'glint';
    sprites.put(shape, at, 0.55, speck % 4 ? gels[speck % 2] : 0xffffff, Math.abs(Math.cos(angle)));
  }
}

/** The room round the board: its floor, lights, loudspeakers and mirror ball. */
export function club(kit: Match3Kit): Scene {
  const { stage, sound, canvas } = kit;
  const venueOf = laterScenery(kit, () => import('../venues/venues'));
  const key = new DirectionalLight(0xfff8f0, 1.7);
  key.position.set(-4, 5, 7);
  const speakers = new Batch(speaker(), glossy(), 2);
  const balls = new Batch(discoBall(15), mirrors, 2);
  stage.scene.add(key, new AmbientLight(0xf4ecff, 1.15), speakers, balls);
  const floor = addDanceFloor(stage);
  const juice = new Juice(stage);
  const foot = new Vector3();

  function hangBall({ time, sprites }: SceneFrame, x: number, y: number, size: number): void {
    const at = balls.pose.position.set(x, y, BACK_Z);
    sprites.put('rays', at, 3 * size, 0xb0c0ff, 0.3, { turn: time * 0.15 });
    sprites.put('beam', { x, y: y + 3, z: BACK_Z }, 8, 0xb0c0ff, 0.7, { height: 0.08, turn: Math.PI / 2 });
    for (let glint = 0; glint < 4; glint++) {
      const cycle = time * 0.7 + glint / 4;
      const angle = Math.floor(cycle) * 2.4 + glint * 1.7;
      const spot = { x: x + 0.33 * size * Math.cos(angle), y: y + 0.33 * size * Math.sin(angle), z: BACK_Z + size / 2 };
      sprites.put('glint', spot, 0.8 * size * swell(cycle), 0xffffff, 1);
    }
    balls.pose.rotation.y = time * 0.35;
    balls.pose.scale.setScalar(size);
    balls.put();
  }

  return {
    update(frame) {
      const { time, grid, chapter } = frame;
      const gels = GELS[chapter % GELS.length];
      const venue = venueOf(chapter % GELS.length) ?? CLUB;
      const beat = (stage.reducedMotion.peek() ? undefined : sound.beat) ?? time * BEATS_A_SECOND;
      const pulse = Math.cos(Math.PI * beat) ** 4;
      // The furniture stands beyond the board on a tall screen, and beside it on a wide one.
      const wide = canvas.width > canvas.height;
      const size = wide ? grid.rows / 6.5 : grid.cols / 8;
      foot.set(wide ? grid.cols / 2 + 1.3 * size : 3.3 * size, wide ? -0.8 * size : grid.rows / 2, BACK_Z);

      speakers.begin();
      balls.begin();
      for (const [index, side] of [-1, 1].entries()) {
        speakers.pose.position.copy(foot).setX(side * foot.x);
        speakers.pose.rotation.y = -side * 0.3;
        speakers.pose.scale.setScalar(size * (1 + 0.03 * pulse));
        const gel = floor.gels.value[index].set(gels[index]);
        // On a wide screen, a venue's centrepiece stands where the right one would.
        if (!wide || side < 0 || venue.mirrorBall) speakers.put(gel);
        if (wide && venue.mirrorBall) hangBall(frame, side * foot.x, 2.2 * size, size);
      }
      if (!wide && venue.mirrorBall) hangBall(frame, 0, foot.y + 1.15 * size, 1.6 * size);
      floor.show(venue, wide);
      floor.horizon.value = foot.setY(foot.y + 0.3).project(stage.camera).y;
      floor.beat.value = beat;
      floor.pulse.value = pulse;
      drawSpecks(frame, gels);
      juice.draw(frame);
    },
    burst: (at, color, strength) => juice.splash(at, color, strength),
  };
}
