import { writeFileSync } from 'node:fs';
import { jsonSchema } from './json-schema';

writeFileSync(new URL('../pack.schema.json', import.meta.url), JSON.stringify(jsonSchema()));
