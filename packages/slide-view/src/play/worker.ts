import type { State } from '@puzzle/slide-core';
import { Routes, shortestRoute } from './routes';

const routes = new Routes();

addEventListener('message', ({ data, ports }: MessageEvent<{ state: State; shortestOnly: boolean }>) => {
  ports[0].postMessage(data.shortestOnly ? shortestRoute(data.state) : routes.from(data.state));
});
