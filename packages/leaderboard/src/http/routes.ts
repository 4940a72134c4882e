import * as z from 'zod/mini';
import type { ErrorStatus } from '../http-error';
import {
  deleteQuerySchema,
  healthSchema,
  listIdsSchema,
  listPathSchema,
  lookUpSchema,
  membershipSchema,
  pageQuerySchema,
  pageSchema,
  rankedSchema,
  recordPathSchema,
  recordSchema,
  renameSchema,
  scoreSchema,
} from './schemas';

export interface Route {
  readonly method: 'get' | 'post' | 'patch' | 'delete';
  readonly path: string;
  readonly summary: string;
  readonly rateLimit?: 'reads' | 'writes';
  readonly bearer?: 'required' | 'optional';
  readonly params?: z.ZodMiniObject;
  readonly query?: z.ZodMiniObject;
  readonly body?: z.ZodMiniType;
  readonly status: 200 | 201 | 204;
  readonly answer?: z.ZodMiniType;
  /** JSON by default. */
  readonly answerType?: string;
  /** Besides those that follow from the fields above. */
  readonly errors?: readonly ErrorStatus[];
}

/** Every route. The server registers its handlers from this table, and describes itself from it. */
export const ROUTES = {
  sendGame: {
    method: 'post',
    path: '/scores',
    summary: 'Send a game',
    rateLimit: 'writes',
    body: scoreSchema,
    status: 201,
    answer: rankedSchema,
    errors: [403, 422, 503],
  },
  findLists: {
    method: 'post',
    path: '/lists',
    summary: 'Find the ids of lists',
    rateLimit: 'reads',
    body: lookUpSchema,
    status: 200,
    answer: listIdsSchema,
    errors: [422, 503],
  },
  readPage: {
    method: 'get',
    path: '/lists/:id',
    summary: 'Read a page of a list',
    rateLimit: 'reads',
    bearer: 'optional',
    params: listPathSchema,
    query: pageQuerySchema,
    status: 200,
    answer: pageSchema,
    errors: [503],
  },
  readRecord: {
    method: 'get',
    path: '/lists/:id/records/:tag',
    summary: 'Read the record behind an entry',
    rateLimit: 'reads',
    params: recordPathSchema,
    status: 200,
    answer: recordSchema,
    errors: [404, 503],
  },
  readPlayer: {
    method: 'get',
    path: '/player',
    summary: "Read a player's name, and whether they have withdrawn",
    rateLimit: 'reads',
    bearer: 'required',
    status: 200,
    answer: membershipSchema,
    errors: [503],
  },
  renamePlayer: {
    method: 'patch',
    path: '/player',
    summary: 'Rename a player',
    rateLimit: 'writes',
    bearer: 'required',
    body: renameSchema,
    status: 204,
    errors: [503],
  },
  deletePlayer: {
    method: 'delete',
    path: '/player',
    summary: 'Delete a player',
    rateLimit: 'writes',
    bearer: 'required',
    query: deleteQuerySchema,
    status: 204,
    errors: [503],
  },
  checkHealth: {
    method: 'get',
    path: '/health',
    summary: 'Check that a game can be stored',
    status: 200,
    answer: healthSchema,
    errors: [503],
  },
  readMetrics: {
    method: 'get',
    path: '/metrics',
    summary: 'Read the Prometheus metrics',
    rateLimit: 'reads',
    status: 200,
    answer: z.string(),
    answerType: 'text/plain',
  },
  describeRoutes: {
    method: 'get',
    path: '/openapi.json',
    summary: 'Read this description',
    rateLimit: 'reads',
    status: 200,
    answer: z.looseObject({ openapi: z.string() }),
  },
} satisfies Record<string, Route>;

export type RouteName = keyof typeof ROUTES;
