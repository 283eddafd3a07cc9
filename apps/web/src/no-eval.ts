import { config } from 'zod';

// As a schema is built, zod tries `eval`, which the page's content security policy reports as a violation.
config({ jitless: true });
