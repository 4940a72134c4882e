import { join } from 'node:path';
import { inject } from 'vitest';
import { read } from './workspace';

/** A package as a user has it: its tarball, the project that installed it, and its folder there. */
export function installed(name: string) {
  const project = join(inject('scratch'), name);
  const folder = join(project, 'node_modules', '@puzzle', name);
  const manifest = JSON.parse(read(folder, 'package.json'));
  const [command] = Object.keys(manifest.bin ?? {});
  const entries = Object.entries(manifest.exports)
    .filter(([, target]) => target.types)
    .map(([path, target]) => ({ specifier: manifest.name + path.slice(1), types: join(folder, target.types) }));
  const bin = command && join(project, 'node_modules', '.bin', command);
  return { tarball: `${project}.tgz`, project, folder, manifest, entries, bin };
}
