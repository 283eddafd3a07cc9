import { Module } from '@nestjs/common';
import { serveOnBus, type Service, type Surroundings } from '@sietch/platform';
import { AiController } from './ai.controller';
import { Searches, type Threads } from './searches';

export type { Threads };

@Module({ controllers: [AiController] })
class AiModule {}

/** It is given no store: all that it knows of a game is one seat's view. */
export async function startAi(surroundings: Surroundings, threads: Threads): Promise<Service> {
  const searches = new Searches(threads);
  const service = await serveOnBus(AiModule, surroundings, [{ provide: Searches, useValue: searches }]);
  return {
    async close() {
      await service.close();
      await searches.close();
    },
  };
}
