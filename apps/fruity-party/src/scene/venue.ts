import type { Texture } from 'three';

export const SURFACES = ['chequers', 'water', 'planks', 'sand'] as const;

/** Where a chapter's party is held. */
export interface Venue {
  /** The floor's surface, and its darker and lighter colour. */
  readonly floor: readonly [surface: (typeof SURFACES)[number], dark: number, light: number];
  readonly mirrorBall?: boolean;
  /** Paints what hides the level meters: from the floor up 2 units of the backdrop, and `reach` to each side. */
  paintWall?(reach: number): Texture;
}

export const CLUB: Venue = { floor: ['chequers', 0x080d47, 0x142ead], mirrorBall: true };
