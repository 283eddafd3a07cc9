import { Module } from '@nestjs/common';
import { RoomRepository, RoomStore, serveOnBus, type Service, type Surroundings } from '@sietch/platform';
import { AdminController } from './admin/admin.controller';
import { CONFIGURED_SECRET, Credentials } from './credentials';
import { Lobby } from './lobby';
import { PaceController } from './pace.controller';
import { RoomsController } from './rooms.controller';
import { SeatsController } from './seats/seats.controller';
import { TablesController } from './tables.controller';
import { TalkController } from './talk.controller';

export { openRoom } from './admin/saved-room';

@Module({
  controllers: [RoomsController, PaceController, SeatsController, TablesController, TalkController, AdminController],
  providers: [RoomRepository, Credentials, Lobby],
})
class RoomsModule {}

/** Without a `secret`, one is made and kept in the store. */
export function startRooms(surroundings: Surroundings, store: RoomStore, secret?: string): Promise<Service> {
  return serveOnBus(RoomsModule, surroundings, [
    { provide: RoomStore, useValue: store },
    { provide: CONFIGURED_SECRET, useValue: secret ?? null },
  ]);
}
