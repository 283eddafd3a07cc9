import { once } from 'node:events';
import { type OutgoingHttpHeaders, request } from 'node:http';
import { json } from 'node:stream/consumers';
import type { Answered } from './client';

/** A GET, or with a body a POST, that may carry the headers which `fetch` forbids. */
export async function sendWithHeaders(url: string, headers: OutgoingHttpHeaders, body?: object): Promise<Answered> {
  const sent = request(url, {
    method: body ? 'POST' : 'GET',
    headers: { 'content-type': 'application/json', ...headers },
  });
  const [response] = await once(sent.end(JSON.stringify(body)), 'response');
  return {
    status: response.statusCode,
    headers: new Headers(response.headers),
    body: (await json(response)) as Answered['body'],
  };
}
