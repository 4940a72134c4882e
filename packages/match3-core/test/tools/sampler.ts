import { readFileSync } from 'node:fs';
import { parsePack, unwrap } from '../../src';

export const SAMPLER_TEXT = readFileSync(new URL('../../examples/sampler.json', import.meta.url), 'utf8');

export const SAMPLER = unwrap(parsePack(SAMPLER_TEXT));

export const configOf = (id) => SAMPLER.levels.find((level) => level.id === id).config;
