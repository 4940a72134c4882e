import { Hono, type MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { cors } from 'hono/cors';
import type { ListIds, Ranked, Refused } from '../answers';
import { HttpError } from '../http-error';
import { listId } from '../ids';
import type { Settings } from '../options';
import type { RulesRunner } from '../replay/rules-runner';
import type { Database } from '../store/database';
import { readPage } from '../store/pages';
import { removePlayer, renamePlayer } from '../store/players';
import { submit } from '../store/submit';
import { clientOf, type HttpContext } from './client';
import { RateLimit } from './rate-limit';
import { checkLookUp, readBearer, readPageQuery, readRename, readScore } from './requests';

function errorResponse(context: HttpContext, { status, code, message, retryAfterSeconds }: HttpError): Response {
  if (retryAfterSeconds) context.header('Retry-After', String(retryAfterSeconds));
  if (status === 401) context.header('WWW-Authenticate', 'Bearer');
  return context.json({ error: { code, message } } satisfies Refused, status);
}

export function createApp({ limits, origins, proxies, log }: Settings, runner: RulesRunner, database: Database): Hono {
  const rateLimit = (perMinute: number, noun: string): MiddlewareHandler => {
    const limit = new RateLimit(perMinute, noun);
    return (context, next) => {
      limit.take(clientOf(context, proxies));
      return next();
    };
  };
  const reading = rateLimit(limits.readsPerMinute, 'reads');
  const writing = rateLimit(limits.writesPerMinute, 'writes');
  const sized = bodyLimit({
    maxSize: limits.bodyBytes,
    onError() {
      throw new HttpError(413, 'body-limit', `body is over the size limit of ${limits.bodyBytes} bytes`);
    },
  });

  const app = new Hono();
  app.use(
    cors({
      origin: origins.includes('*') ? '*' : [...origins],
      allowMethods: ['GET', 'POST', 'PATCH', 'DELETE'],
      allowHeaders: ['Authorization', 'Content-Type'],
      exposeHeaders: ['Retry-After'],
      maxAge: 86_400,
    }),
  );
  app.use((context, next) => {
    // A page depends on who asks, and a name may look like markup.
    context.header('Cache-Control', 'no-store');
    context.header('X-Content-Type-Options', 'nosniff');
    return next();
  });

  app.post('/scores', writing, sized, async (context) => {
    const body = await context.req.text();
    const player = readScore(body, limits);
    const { listKey, outcome } = await runner.replay(body, clientOf(context, proxies));
    const [allTime, seed] = await database.write((tables) =>
      submit(tables, player, outcome, [{ ...listKey, seed: undefined }, listKey]),
    );
    return context.json({ score: outcome.score, lists: { allTime, seed } } satisfies Ranked, 201);
  });

  app.post('/lists', reading, sized, async (context) => {
    const body = await context.req.text();
    checkLookUp(body);
    const listKey = await runner.lookUp(body, clientOf(context, proxies));
    return context.json({
      allTime: { id: listId({ ...listKey, seed: undefined }) },
      seed: listKey.seed === undefined ? undefined : { id: listId(listKey) },
    } satisfies ListIds);
  });

  app.get('/lists/:id', reading, async (context) => {
    const { req } = context;
    const query = readPageQuery(req.param('id'), req.query(), req.header('Authorization'), limits);
    return context.json(await database.read((tables) => readPage(tables, query)));
  });

  app.patch('/player', writing, sized, async (context) => {
    const id = readBearer(context.req.header('Authorization'));
    const name = readRename(await context.req.text(), limits);
    await database.write((tables) => renamePlayer(tables, { id, name }));
    return context.body(null, 204);
  });

  app.delete('/player', writing, async (context) => {
    await removePlayer(database, readBearer(context.req.header('Authorization')));
    return context.body(null, 204);
  });

  app.get('/health', async (context) => {
    await database.read((tables) => tables.selectFrom('lists').select('id').limit(1).execute());
    return context.json({ status: 'ok', rules: runner.versions, limits });
  });

  app.notFound((context) =>
    errorResponse(context, new HttpError(404, 'not-found', `no such route for ${context.req.method}`)),
  );
  app.onError((error, context) => {
    if (error instanceof HttpError) return errorResponse(context, error);
    // A phone that loses its signal in mid-request is not the server's error.
    if (!context.req.raw.signal.aborted) log(`a request failed: ${error.message}`);
    return errorResponse(context, new HttpError(500, 'internal', 'the server failed'));
  });
  return app;
}
