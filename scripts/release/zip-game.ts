// Zips the built game in the current folder for a portal, which looks for index.html at the zip's root.
import './one-line-errors';
import { existsSync, readFileSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import AdmZip from 'adm-zip';

if (!existsSync('dist/index.html')) throw new Error(`${process.cwd()} holds no built game.`);
const { version }: { version: string } = JSON.parse(readFileSync('package.json', 'utf8'));
const file = resolve(`${basename(process.cwd())}-${version}.zip`);

const zip = new AdmZip();
zip.addLocalFolder('dist');
await zip.writeZipPromise(file, { overwrite: true });
console.log(file);
