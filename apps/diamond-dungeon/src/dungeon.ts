import type { Match3Kit, Scene } from '@puzzle/match3-view';
import { laterScenery } from '@puzzle/match3-view/art/later-scenery';
import { AmbientLight, DirectionalLight, PointLight } from 'three';
import { CaveBackdrop } from './cave/cave-backdrop';
import { CHAMBERS } from './cave/chambers';
import { Sparkles } from './sparkles';

const MOTES = 40;
const LANTERN = 0xcfe4ff;
const SINKING = { x: 0, y: -3.5, z: 0 };

/** The cave and its motes, a lantern that follows the finger, and crystals that burst into sparkles. */
export function dungeon(kit: Match3Kit): Scene {
  const { stage } = kit;
  const shaft = new DirectionalLight(0xe4ecff, 2.1);
  shaft.position.set(-4, 6, 6);
  const lantern = new PointLight(LANTERN, 4.5, 7, 1.5);
  const cave = new CaveBackdrop(stage);
  const hallOf = laterScenery(kit, () => import('./halls/halls'));
  const sparkles = new Sparkles(stage);
  stage.scene.add(shaft, lantern, new AmbientLight(0xc4bcff, 0.95), cave, sparkles);

  return {
    update({ time, pointer, sprites, chapter }) {
      const chamber = CHAMBERS[chapter % CHAMBERS.length];
      cave.show(chamber, hallOf(chapter % CHAMBERS.length), kit.screen === 'menu');
      lantern.position.copy(pointer).setZ(1.5);
      sprites.put('glow', { x: pointer.x, y: pointer.y, z: -0.405 }, 5, 0x6a8cff, 0.45);
      for (let mote = 0; mote < MOTES; mote++) {
        const x = Math.sin(mote * 12.9) * (mote % 3 ? 4.5 : 10) + 0.6 * Math.sin(time * 0.25 + mote);
        const y = ((mote * 7.3 + time * (0.1 + (mote % 5) * 0.04)) % 18) - 9;
        const shine = 0.6 + 0.4 * Math.sin(time * 1.1 + mote);
        sprites.put(mote % 4 ? 'glow' : 'glint', { x, y, z: -2 }, 0.2 + (mote % 3) * 0.1, chamber.light, shine);
      }
    },
    burst(at, color, strength) {
      const colors = [color, color, color, color, color, 0xffffff];
      const speed = 5 + 2 * strength;
      sparkles.emit({ at, colors, count: 18 * strength, size: 0.52, speed, drag: 3.5, life: 0.95, gravity: SINKING });
    },
  };
}
