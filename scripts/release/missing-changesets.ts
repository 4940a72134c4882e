import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import getReleasePlan from '@changesets/get-release-plan';
import { getChangedPackagesSinceRef } from '@changesets/git';
import { getPackages, type Package } from '@manypkg/get-packages';

export interface Missing {
  /** The package or game that would go unreleased. */
  readonly name: string;
  /** The changed package: itself, or one that it bundles. */
  readonly changed: string;
}

/** A private package reaches people only inside its users. With none, it is a game, and ships itself. */
function shippersOf(changed: Package, all: readonly Package[]): Package[] {
  if (!changed.packageJson.private) return [changed];
  const users = all.filter(
    ({ packageJson: { dependencies, devDependencies } }) =>
      changed.packageJson.name in { ...dependencies, ...devDependencies },
  );
  return users.length > 0 ? users.flatMap((user) => shippersOf(user, all)) : [changed];
}

/**
 * What has changed since `base` and is released by no changeset added since. `changeset status` is content with
 * any changeset at all, and does not know that a devDependency can be bundled.
 */
export async function missingChangesets(root: string, base: string): Promise<Missing[]> {
  const { changedFilePatterns }: { changedFilePatterns: string[] } = JSON.parse(
    readFileSync(join(root, '.changeset/config.json'), 'utf8'),
  );
  const changes = await getChangedPackagesSinceRef({ cwd: root, ref: base, changedFilePatterns });
  const { packages } = await getPackages(root);
  const { releases } = await getReleasePlan(root, base);
  // `none` counts only where a changeset says so: the plan also gives it to every user of a devDependency.
  const covered = new Set(
    releases.filter(({ type, changesets }) => type !== 'none' || changesets.length > 0).map(({ name }) => name),
  );
  return changes.flatMap((change) =>
    [...new Set(shippersOf(change, packages))]
      .map(({ packageJson: { name } }) => ({ name, changed: change.packageJson.name }))
      .filter(({ name }) => !covered.has(name)),
  );
}
