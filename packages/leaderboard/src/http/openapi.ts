// OpenAPI 3.1 takes JSON Schema as it is, and zod writes that.
import { STATUS_CODES } from 'node:http';
import * as z from 'zod/mini';
import { version } from '../../package.json';
import { ROUTES, type Route } from './routes';
import { refusedSchema } from './schemas';

const JSON_TYPE = 'application/json';
const RETRY_AFTER = { 'Retry-After': { description: 'The seconds to wait', schema: { type: 'integer' } } };

/** As input, which leaves objects open: requests may have unknown fields, and answers may gain some. */
function jsonSchemaOf(schema: z.core.$ZodType): object {
  const { $schema: _dialect, ...rest } = z.toJSONSchema(schema, { io: 'input' });
  return rest;
}

const parametersOf = (place: 'path' | 'query', fields?: z.ZodMiniObject): object[] =>
  Object.entries(fields?.shape ?? {}).map(([name, field]) => ({
    name,
    in: place,
    required: place === 'path',
    schema: jsonSchemaOf(field),
  }));

function responsesOf({ status, answer, answerType = JSON_TYPE, errors = [], ...route }: Route): object {
  const implied = [
    (route.body ?? route.params ?? route.query) && 400,
    route.bearer && 401,
    route.body && 413,
    route.rateLimit && 429,
  ];
  const responses: Record<number, object> = {
    [status]: {
      description: STATUS_CODES[status],
      content: answer && { [answerType]: { schema: jsonSchemaOf(answer) } },
    },
  };
  for (const error of [...implied, ...errors, 500]) {
    if (!error) continue;
    responses[error] = {
      description: STATUS_CODES[error],
      headers: error === 429 || error === 503 ? RETRY_AFTER : undefined,
      content: { [JSON_TYPE]: { schema: { $ref: '#/components/schemas/Refused' } } },
    };
  }
  return responses;
}

const SECURITY = { none: [], required: [{ player: [] }], optional: [{}, { player: [] }] };

export function describeRoutes(): object {
  const paths: Record<string, object> = {};
  for (const [operationId, route] of Object.entries<Route>(ROUTES)) {
    const { method, summary, bearer = 'none', params, query, body } = route;
    const path = route.path.replace(/:(\w+)/g, '{$1}');
    const operation = {
      operationId,
      summary,
      security: SECURITY[bearer],
      parameters: [...parametersOf('path', params), ...parametersOf('query', query)],
      requestBody: body && { required: true, content: { [JSON_TYPE]: { schema: jsonSchemaOf(body) } } },
      responses: responsesOf(route),
    };
    paths[path] = { ...paths[path], [method]: operation };
  }
  return {
    openapi: '3.1.0',
    info: { title: 'Puzzle leaderboard', version, license: { name: 'MIT', identifier: 'MIT' } },
    // Relative to this document, so that it holds under any prefix.
    servers: [{ url: '.' }],
    paths,
    components: {
      schemas: { Refused: jsonSchemaOf(refusedSchema) },
      securitySchemes: { player: { type: 'http', scheme: 'bearer', description: "The player's secret" } },
    },
  };
}
