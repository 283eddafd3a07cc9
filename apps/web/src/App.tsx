import type { ReactNode } from 'react';
import { Home } from './home/Home';
import { RoomPage } from './RoomPage';
import { useRoomCode } from './route';
import { CrashGuard } from './ui/CrashGuard';

export function App(): ReactNode {
  const code = useRoomCode();
  return <CrashGuard>{code ? <RoomPage key={code} code={code} /> : <Home />}</CrashGuard>;
}
