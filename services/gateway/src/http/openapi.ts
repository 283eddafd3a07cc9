import {
  API_PREFIX,
  ClientMessage,
  Count,
  LIVE_PATH,
  Problem,
  type Route,
  ROUTES,
  ServerMessage,
} from '@sietch/contracts';
import { z } from 'zod';
import {
  createDocument,
  type ZodOpenApiObject,
  type ZodOpenApiOperationObject,
  type ZodOpenApiPathsObject,
} from 'zod-openapi';

const SECURITY: Record<Route['who'], ZodOpenApiOperationObject['security']> = {
  anyone: [],
  viewer: [{}, { seat: [] }],
  seat: [{ seat: [] }],
  host: [{ seat: [] }],
};

const IdempotencyKey = z.object({
  'Idempotency-Key': z
    .string()
    .optional()
    .meta({ description: 'A random string. Sent again with the same body, it gets the same answer and does nothing.' }),
});

/** A command's own `id` does the key's job, and the others change nothing. */
const KEYLESS: Route[] = [ROUTES.command, ROUTES.hint, ROUTES.ownTables];

const json = (schema: z.ZodType): { 'application/json': { schema: z.ZodType } } => ({ 'application/json': { schema } });

function pathParams(path: string): z.ZodObject {
  return z.object(Object.fromEntries([...path.matchAll(/\{(\w+)\}/g)].map(([, name]) => [name, z.string()])));
}

function operation(operationId: string, route: Route): ZodOpenApiOperationObject {
  const { method, path, who, summary, body, after, status, reply } = route;
  return {
    operationId,
    summary,
    ...(who === 'host' && { description: 'Only the host may do this.' }),
    security: SECURITY[who],
    requestParams: {
      path: pathParams(path),
      ...(after && { query: z.object({ after: Count.optional().meta({ description: after }) }) }),
      ...(method === 'POST' && !KEYLESS.includes(route) && { header: IdempotencyKey }),
    },
    ...(body && { requestBody: { required: true, content: json(body) } }),
    responses: {
      [status]: { description: 'Done.', content: json(reply) },
      default: { description: 'Refused.', content: { 'application/problem+json': { schema: Problem } } },
    },
  };
}

/** The OpenAPI document, from the same routes and schemas that the gateway serves and checks. */
export function describeApi(): object {
  const paths: ZodOpenApiPathsObject = {};
  for (const [name, route] of Object.entries<Route>(ROUTES)) {
    paths[route.path] = { ...paths[route.path], [route.method.toLowerCase()]: operation(name, route) };
  }
  paths[LIVE_PATH] = {
    get: {
      operationId: 'live',
      summary: 'Follow the room, and send commands, on a WebSocket',
      description: 'The client sends `ClientMessage`s, a `hello` first, and the server sends `ServerMessage`s.',
      requestParams: { path: pathParams(LIVE_PATH) },
      responses: { 101: { description: 'The socket is open.' } },
    },
  };
  const document: ZodOpenApiObject = {
    openapi: '3.1.0',
    info: { title: 'Sietch', version: '1', description: 'Rooms and games of Dune.' },
    servers: [{ url: API_PREFIX }],
    paths,
    components: {
      schemas: { ClientMessage, ServerMessage },
      securitySchemes: { seat: { type: 'http', scheme: 'bearer' } },
    },
  };
  return createDocument(document, {
    // Replies may gain fields, so a client must not be told to refuse those that it does not know.
    override: ({ zodSchema, jsonSchema }) => {
      if (zodSchema instanceof z.ZodObject && !zodSchema.def.catchall) delete jsonSchema.additionalProperties;
    },
  });
}
