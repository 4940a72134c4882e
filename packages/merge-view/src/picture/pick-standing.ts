import type { OpenState } from '@puzzle/merge-core';
import type { CellGrid } from '@puzzle/three-kit';
import { Mesh, type Ray, Raycaster, Vector3 } from 'three';
import { lookOf, type Standing, standingIn, type Theme, thingOn } from '../theme';

/** A spire is thinner than a finger, so each piece counts as at least this far from its axis, in tiles. */
const LEAST_RADIUS = 0.2;

const mesh = new Mesh();

/** The piece in front, of those that a ray meets. */
export function pickStanding(theme: Theme, grid: CellGrid, state: OpenState, ray: Ray): Standing | undefined {
  const raycaster = new Raycaster(ray.origin, ray.direction);
  const depthOf = (standing: Standing): number => grid.toWorld(standing).dot(ray.direction);
  const isHit = (standing: Standing): boolean => {
    const { model, height } = lookOf(theme, thingOn(standing));
    const foot = grid.toWorld(standing, mesh.position);
    mesh.geometry = model;
    mesh.updateMatrixWorld();
    const top = new Vector3(foot.x, height - LEAST_RADIUS, foot.z);
    return ray.distanceSqToSegment(foot, top) < LEAST_RADIUS ** 2 || raycaster.intersectObject(mesh).length > 0;
  };
  return standingIn(state)
    .sort((a, b) => depthOf(a) - depthOf(b))
    .find(isHit);
}
