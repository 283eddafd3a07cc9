import { z } from 'zod';

const PROBLEMS = {
  'bad-request': { status: 400, title: 'Bad request' },
  unauthorized: { status: 401, title: 'Unauthorized' },
  forbidden: { status: 403, title: 'Forbidden' },
  'not-found': { status: 404, title: 'Not found' },
  'stale-prompt': { status: 409, title: 'Stale prompt' },
  conflict: { status: 409, title: 'Conflict' },
  'too-large': { status: 413, title: 'Too large' },
  'illegal-answer': { status: 422, title: 'Illegal answer' },
  'rate-limited': { status: 429, title: 'Too many requests' },
  fault: { status: 500, title: 'Server fault' },
  unavailable: { status: 503, title: 'Unavailable' },
} as const;

export type ProblemCode = keyof typeof PROBLEMS;

export const Problem = z
  .object({
    status: z.int(),
    code: z.enum(Object.keys(PROBLEMS) as ProblemCode[]),
    title: z.string(),
    detail: z.string(),
    field: z.string().optional(),
  })
  .meta({ id: 'Problem' });
export type Problem = z.infer<typeof Problem>;

/** A request that is turned down and has changed nothing. */
export class Refusal extends Error {
  readonly problem: Problem;

  constructor(code: ProblemCode, detail: string, field?: string) {
    super(detail);
    this.problem = { ...PROBLEMS[code], code, detail, ...(field === undefined ? {} : { field }) };
  }

  static from({ code, detail, field }: Problem): Refusal {
    return new Refusal(code, detail, field);
  }
}

export function isRefusal(error: unknown, ...codes: ProblemCode[]): boolean {
  return error instanceof Refusal && codes.includes(error.problem.code);
}

/** The value as its schema reads it, or a `bad-request` that names the first field at fault. */
export function parseOrRefuse<Value>(schema: z.ZodType<Value>, input: unknown): Value {
  const parsed = schema.safeParse(input);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  const field = issue?.path.join('.') || undefined;
  const what = field ? `The field "${field}"` : 'The request';
  throw new Refusal('bad-request', `${what} is not valid. ${issue?.message}.`, field);
}
