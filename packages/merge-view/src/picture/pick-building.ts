import { cells, type Site, type State } from '@puzzle/merge-core';
import type { CellGrid } from '@puzzle/three-kit';
import { Mesh, type Ray, Raycaster, Vector3 } from 'three';
import { type Theme, tierOf } from '../theme';

/** A spire is thinner than a finger, so each building counts as at least this far from its axis, in tiles. */
const LEAST_RADIUS = 0.2;

const mesh = new Mesh();

/** The building in front, of those that a ray meets. */
export function pickBuilding(theme: Pick<Theme, 'tiers'>, grid: CellGrid, state: State, ray: Ray): Site | undefined {
  const raycaster = new Raycaster(ray.origin, ray.direction);
  const isHit = (site: Site): boolean => {
    const { model, height } = tierOf(theme, site.tier);
    const foot = grid.toWorld(site, mesh.position);
    mesh.geometry = model;
    mesh.updateMatrixWorld();
    const top = new Vector3(foot.x, height - LEAST_RADIUS, foot.z);
    return ray.distanceSqToSegment(foot, top) < LEAST_RADIUS ** 2 || raycaster.intersectObject(mesh).length > 0;
  };
  return cells(state)
    .flatMap((line, row) => line.flatMap((cell, col) => (cell.type === 'building' ? { ...cell, row, col } : [])))
    .sort((a, b) => b.row + b.col - (a.row + a.col))
    .find(isHit);
}
