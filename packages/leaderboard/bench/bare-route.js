// What HTTP alone costs: a Hono route that parses the same body and answers.
import { serve } from '@hono/node-server';
import { Hono } from 'hono';

const app = new Hono().post('/scores', async (context) => {
  const { record } = await context.req.json();
  return context.json({ score: record.moves.length }, 201);
});
serve({ fetch: app.fetch, port: 0, hostname: '127.0.0.1' }, ({ port }) => {
  console.log(JSON.stringify({ url: `http://127.0.0.1:${port}` }));
});
