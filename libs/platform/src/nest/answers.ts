import { applyDecorators, UsePipes } from '@nestjs/common';
import { MessagePattern } from '@nestjs/microservices';
import { parseOrRefuse, type Subject } from '@sietch/contracts';

/** Makes a method answer a subject. Its `@Payload()` has passed the subject's schema. */
export function Answers({ subject, request }: Subject): MethodDecorator {
  return applyDecorators(
    MessagePattern(subject),
    UsePipes({ transform: (payload: unknown) => parseOrRefuse(request, payload) }),
  );
}
