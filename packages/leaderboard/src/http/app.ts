import { Hono, type MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { cors } from 'hono/cors';
import type { ListIds, Ranked, Refused } from '../answers';
import { listId } from '../ids';
import type { Settings } from '../options';
import { Refusal } from '../refusal';
import type { Referee } from '../replay/referee';
import type { Database } from '../store/database';
import { readPage } from '../store/pages';
import { removePlayer, renamePlayer } from '../store/players';
import { submit } from '../store/submit';
import { clientOf, type HttpContext } from './client';
import { RateLimit } from './rate-limit';
import { checkLookUp, readBearer, readPageQuery, readRename, readScore } from './requests';

function refuse(context: HttpContext, { status, code, message, retryAfterSeconds }: Refusal): Response {
  if (retryAfterSeconds) context.header('Retry-After', String(retryAfterSeconds));
  if (status === 401) context.header('WWW-Authenticate', 'Bearer');
  return context.json({ error: { code, message } } satisfies Refused, status);
}

export function createApp({ limits, origins, proxies, log }: Settings, referee: Referee, database: Database): Hono {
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
      throw new Refusal(413, 'body-limit', `body is over the size limit of ${limits.bodyBytes} bytes`);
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
    const { contest, outcome } = await referee.replay(body, clientOf(context, proxies));
    const [allTime, seed] = await database.write((tables) =>
      submit(tables, player, outcome, [{ ...contest, seed: undefined }, contest]),
    );
    return context.json({ score: outcome.score, lists: { allTime, seed } } satisfies Ranked, 201);
  });

  app.post('/lists', reading, sized, async (context) => {
    const body = await context.req.text();
    checkLookUp(body);
    const contest = await referee.lookUp(body, clientOf(context, proxies));
    return context.json({
      allTime: { id: listId({ ...contest, seed: undefined }) },
      seed: contest.seed === undefined ? undefined : { id: listId(contest) },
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
    return context.json({ status: 'ok', rules: referee.versions, limits });
  });

  app.notFound((context) => refuse(context, new Refusal(404, 'not-found', `no such route for ${context.req.method}`)));
  app.onError((error, context) => {
    if (error instanceof Refusal) return refuse(context, error);
    // A phone that loses its signal in mid-request is no fault of the server's.
    if (!context.req.raw.signal.aborted) log(`a request failed: ${error.message}`);
    return refuse(context, new Refusal(500, 'internal', 'the server failed'));
  });
  return app;
}
