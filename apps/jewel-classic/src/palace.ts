import { addBackdrop, glossy, type Match3Kit, type Scene } from '@puzzle/match3-view';
import { laterScenery } from '@puzzle/match3-view/art/later-scenery';
import { Particles } from '@puzzle/three-kit';
import { AmbientLight, BoxGeometry, DirectionalLight, Mesh, MeshLambertMaterial, type Texture } from 'three';
import { crest } from './goldwork';
import { HOURS, paintSky, type Room } from './sky';

const MOTES = 46;
const COURT: Room = { outdoors: true };
const FALLING = { x: 0, y: -16, z: 0 };
const TOSSED = { x: 0, y: 2.5, z: 1 };

/** The sky, its motes, the crest, and jewels that shatter into cubes. */
export function palace(kit: Match3Kit): Scene {
  const { stage, canvas } = kit;
  const sun = new DirectionalLight(0xfff6e8, 1.9);
  sun.position.set(-3, 5, 7);
  const ornament = new Mesh(crest(), glossy({ transparent: true }));
  stage.scene.add(sun, new AmbientLight(0xf0e4ff, 1.15), ornament);
  const cubes = new Particles(stage, new BoxGeometry(), new MeshLambertMaterial({ transparent: true }), 400);
  const sky: { value?: Texture } = {};
  addBackdrop(stage, 'color = sqrt(texture2D(sky, .5 + .5 * p / max(edge.x, edge.y)).rgb);', 'uniform sampler2D sky;', {
    sky: sky as { value: Texture },
  });
  const roomOf = laterScenery(kit, () => import('./rooms/rooms'));
  let painted = '';

  return {
    update({ time, sprites, chapter, grid }) {
      const place = chapter % HOURS.length;
      const room = roomOf(place) ?? (place ? undefined : COURT);
      const wide = canvas.width > canvas.height;
      const wanted = `${place} ${room?.paint && wide}`;
      if (wanted !== painted) {
        painted = wanted;
        sky.value?.dispose();
        sky.value = paintSky(HOURS[place], room, wide);
      }
      ornament.position.set(0, grid.rows / 2 + 0.12, -0.5);
      ornament.visible = stage.toScreen({ x: 0, y: grid.rows / 2 + 1.1, z: -0.5 }).y > 0;
      for (let mote = 0; mote < MOTES; mote++) {
        const x = Math.sin(mote * 12.9) * (mote % 2 ? 4.5 : 10) + 0.5 * Math.sin(time * 0.3 + mote);
        const y = ((mote * 7.3 + time * (0.15 + (mote % 5) * 0.05)) % 22) - 11;
        const shine = 0.55 + 0.4 * Math.sin(time * 1.3 + mote);
        sprites.put(mote % 3 ? 'glow' : 'glint', { x, y, z: -2 }, 0.3 + (mote % 4) * 0.16, 0xfff2c8, shine);
      }
    },
    burst(at, color, strength) {
      const colors = [color, color, color, 0xffffff];
      cubes.emit({
        at,
        colors,
        count: 7 * strength,
        size: 0.17,
        speed: 3 + strength * 1.5,
        push: TOSSED,
        gravity: FALLING,
      });
    },
  };
}
