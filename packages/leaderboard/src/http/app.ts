import { Hono } from 'hono';
import { cors } from 'hono/cors';
import type { Refused } from '../answers';
import { HttpError } from '../http-error';
import { clientOf, type HttpContext } from './client';
import { createHandlers, type Services } from './handlers';
import { createRateLimits } from './rate-limit';
import { discardUnreadBody } from './read-body';
import { ROUTES, type Route, type RouteName } from './routes';

/** A stranger's rules may put anything in a code, and each label is kept for as long as the server runs. */
const MAX_COUNTED_CODES = 100;

export function createApp(services: Services): Hono {
  const { metrics } = services;
  const { limits, origins, proxies, log } = services.settings;
  const overRateLimit = createRateLimits(limits, metrics);
  const handlers = createHandlers(services, overRateLimit);
  const countedCodes = new Set<string>();

  function refuse(context: HttpContext, { status, code, message, retryAfterSeconds }: HttpError): Response {
    if (countedCodes.size < MAX_COUNTED_CODES) countedCodes.add(code);
    metrics.refusals.inc({ status, code: status !== 422 || countedCodes.has(code) ? code : 'other' });
    if (retryAfterSeconds) context.header('Retry-After', String(retryAfterSeconds));
    if (status === 401) context.header('WWW-Authenticate', 'Bearer');
    return context.json({ error: { code, message } } satisfies Refused, status);
  }

  function answerError(error: unknown, context: HttpContext): Response {
    if (error instanceof HttpError) return refuse(context, error);
    // A phone that loses its signal in mid-request is not the server's error.
    if (!context.req.raw.signal.aborted) log(`a request failed: ${(error as Error).message}`);
    return refuse(context, new HttpError(500, 'internal', 'the server failed'));
  }

  const app = new Hono();
  app.use(discardUnreadBody);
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

  for (const [name, { method, path, rateLimit }] of Object.entries<Route>(ROUTES)) {
    const route = `${method.toUpperCase()} ${path}`;
    const handle = async (context: HttpContext): Promise<Response> => {
      const overRate = rateLimit && overRateLimit(rateLimit, clientOf(context, proxies));
      if (overRate) throw overRate;
      return handlers[name as RouteName](context);
    };
    app[method](path, async (context) => {
      const endTimer = metrics.requestSeconds.startTimer();
      const response = await handle(context).catch((error: unknown) => answerError(error, context));
      endTimer({ route, status: response.status });
      return response;
    });
  }

  app.notFound((context) =>
    refuse(context, new HttpError(404, 'not-found', `no such route for ${context.req.method}`)),
  );
  app.onError(answerError);
  return app;
}
