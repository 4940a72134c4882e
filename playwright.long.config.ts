import { defineConfig } from '@playwright/test';
import tests from './playwright.config';

export default defineConfig({ ...tests, fullyParallel: true, testMatch: 'e2e/long/*.spec.ts' });
