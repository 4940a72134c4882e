import type { Look, Theme } from '@puzzle/slide-view';
import { CARS, TRUCKS } from './vehicles';

export const HERO_RED = 0xf5211b;
const TAXI_YELLOW = 0xffcb1f;
/** No red, which is the hero's alone. */
const PAINTS = [0x2b8cff, 0x4fca45, 0xa25df2, TAXI_YELLOW, 0x16cfc4, 0xff9524, 0xff8fd0, 0x5866f0, 0xb7e02d, 0x7fd4ff];

export const LESSON_LOOKS: Theme['lessonLooks'] = {
  hero: { model: 'racer', color: HERO_RED, length: 2 },
  car: { model: 'sedan', color: 0x2b8cff, length: 2 },
  truck: { model: 'lorry', color: 0xa25df2, length: 3 },
  wall: { model: 'roadblock', color: 0xffffff, length: 1 },
};

/** The names of the models of each length that park in a place. */
export interface Fleet {
  readonly cars: readonly string[];
  readonly trucks: readonly string[];
}

export const TOWN_FLEET: Fleet = { cars: CARS, trucks: TRUCKS };

export function lookIn({ cars, trucks }: Fleet, length: number, index: number): Look {
  const color = PAINTS[index % PAINTS.length];
  const car = color === TAXI_YELLOW ? 'taxi' : cars[index % cars.length];
  const truck = length > 3 ? 'bus' : trucks[index % trucks.length];
  return { model: length === 2 ? car : truck, color, length: Math.min(length, 3), reversed: (index * 7) % 5 < 2 };
}
