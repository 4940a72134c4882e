import { expect, test } from 'vitest';
import { Swarm } from '../src/motion/swarm';

const burst = (more) => ({ at: { x: 1, y: 2, z: 3 }, count: 4, colors: [0xff0000], size: 1, speed: 0, ...more });
const alive = (swarm) => swarm.particles.slice(0, swarm.count);
const colours = (swarm) => alive(swarm).map(({ color }) => color.getHexString());

test('a full pool takes no more, and a burst takes its colours in turn', () => {
  const swarm = new Swarm(3);
  swarm.emit(burst({ count: 100, colors: [0xff0000, 0x0000ff] }));
  swarm.emit(burst({ colors: [0x00ff00] }));
  expect(colours(swarm)).toEqual(['ff0000', '0000ff', 'ff0000']);
});

test('the dead make room, and the living each move once a step', () => {
  const swarm = new Swarm(12);
  const pool = new Set(swarm.particles);
  swarm.emit(burst({ life: 0.1 }));
  swarm.emit(burst({ life: 10, colors: [0x0000ff], push: { x: 2, y: 0, z: 0 }, drag: 0 }));
  swarm.emit(burst({ life: 0.1 }));
  swarm.step(0.5);
  expect(colours(swarm)).toEqual(Array(4).fill('0000ff'));
  expect(alive(swarm).map(({ position }) => position.toArray())).toEqual(Array(4).fill([2, 2, 3]));

  swarm.step(10);
  expect(swarm.count).toBe(0);
  swarm.emit(burst({ count: 12 }));
  expect(new Set(alive(swarm).filter((particle) => pool.has(particle))).size).toBe(12);
  expect(alive(swarm).map(({ age, velocity }) => age + velocity.length())).toEqual(Array(12).fill(0));
});

test('particles leave no faster than the burst’s speed', () => {
  const swarm = new Swarm(200);
  swarm.emit(burst({ count: 200, speed: 4 }));
  const speeds = alive(swarm).map(({ velocity }) => velocity.length());
  expect(Math.min(...speeds)).toBeGreaterThan(1);
  expect(Math.max(...speeds)).toBeLessThanOrEqual(4);
});

test.each([30, 120])('gravity and drag do the same in a second at %i frames', (rate) => {
  const swarm = new Swarm(2);
  swarm.emit(burst({ count: 1, life: 10, gravity: { x: 0, y: -10, z: 0 }, drag: 0 }));
  swarm.emit(burst({ count: 1, life: 10, push: { x: 8, y: 0, z: 0 }, drag: Math.LN2 }));
  for (let frame = 0; frame < rate; frame++) swarm.step(1 / rate);
  const [falling, slowing] = alive(swarm);
  expect(falling.velocity.y).toBeCloseTo(-10);
  expect(slowing.velocity.x).toBeCloseTo(4);
});
