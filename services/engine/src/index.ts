import { Module } from '@nestjs/common';
import { RoomRepository, RoomStore, serveOnBus, type Service, type Surroundings } from '@sietch/platform';
import { AfterwardsController } from './afterwards/afterwards.controller';
import { Projector } from './afterwards/projector';
import { Alarms } from './alarms';
import { BotDriver } from './bot-driver';
import { EngineController } from './engine.controller';
import { Games } from './games';
import { HintController } from './hint.controller';
import { UndoController } from './undo.controller';
import { Waker } from './waker';

export { Breakdown, retracing } from './afterwards/retrace';
export { type Match, summaryOf } from './match';
export { fingerprintOf } from './prompt-patch';
export type { Command } from './play';
export { replay, replaying, standingIn } from './replay';

@Module({
  controllers: [AfterwardsController, HintController, UndoController, EngineController],
  providers: [RoomRepository, Alarms, Games, BotDriver, Projector, Waker],
})
class EngineModule {}

export function startEngine(surroundings: Surroundings, store: RoomStore): Promise<Service> {
  return serveOnBus(EngineModule, surroundings, [{ provide: RoomStore, useValue: store }]);
}
