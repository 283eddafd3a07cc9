import { sep } from 'node:path';
import files from '@fastify/static';
import type { FastifyInstance } from 'fastify';

/** Serves the built web app, whose one page also answers invitation links. */
export async function addWebApp(server: FastifyInstance, root: string): Promise<void> {
  await server.register(files, {
    root,
    dotfiles: 'ignore',
    cacheControl: false,
    preCompressed: true,
    // An asset's name changes with its content; the page that names them must never be stale.
    setHeaders: (reply, path) =>
      reply.header('cache-control', path.includes(`${sep}assets${sep}`) ? 'max-age=31536000, immutable' : 'no-cache'),
  });
  for (const path of ['/r/:code', '/r/:code/', '/rules', '/rules/'])
    server.get(path, (_request, reply) => reply.sendFile('index.html'));
  for (const path of ['/ops', '/ops/']) server.get(path, (_request, reply) => reply.sendFile('ops.html'));
}
