// npm accepts provenance only from the repository that a package names, so the one that publishes names itself.
import './one-line-errors';
import { writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { getPackages } from '@manypkg/get-packages';

const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: name } = process.env;
if (!server || !name) throw new Error('Set GITHUB_SERVER_URL and GITHUB_REPOSITORY, as GitHub Actions does.');

const { root, packages } = await getPackages(process.cwd());
for (const { dir, packageJson } of packages) {
  if (packageJson.private) continue;
  const repository = { type: 'git', url: `git+${server}/${name}.git`, directory: relative(root.dir, dir) };
  writeFileSync(join(dir, 'package.json'), `${JSON.stringify({ ...packageJson, repository }, null, 2)}\n`);
}
