import { Module } from '@nestjs/common';
import { serveOnBus, type Service, type Surroundings } from '@sietch/platform';
import { AiController } from './ai.controller';

@Module({ controllers: [AiController] })
class AiModule {}

/** It is given no store: all that it knows of a game is one seat's view. */
export function startAi(surroundings: Surroundings): Promise<Service> {
  return serveOnBus(AiModule, surroundings);
}
