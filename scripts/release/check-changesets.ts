// Fails if a branch changes what a package or game ships, and adds no changeset that releases it.
import './one-line-errors';
import { missingChangesets } from './missing-changesets';

const [base = 'main'] = process.argv.slice(2);
const missing = await missingChangesets(process.cwd(), base);

for (const { name, changed } of missing) {
  console.error(`${name} needs a changeset: it ${name === changed ? '' : `bundles ${changed}, which `}has changed.`);
}
if (missing.length > 0) throw new Error('Run `pnpm changeset`, and commit the file that it writes.');
console.log(`No change since ${base} lacks a changeset.`);
