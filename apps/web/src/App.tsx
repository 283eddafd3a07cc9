import type { ReactNode } from 'react';
import { Home } from './home/Home';
import { RoomPage } from './RoomPage';
import { useLinkedPass, useRoomCode } from './route';
import { Arrival } from './seats/Arrival';
import { CrashGuard } from './ui/CrashGuard';

export function App(): ReactNode {
  const code = useRoomCode();
  const linked = useLinkedPass();
  if (code && linked) return <Arrival key={linked.pass} code={code} {...linked} />;
  return <CrashGuard>{code ? <RoomPage key={code} code={code} /> : <Home />}</CrashGuard>;
}
