import type { ReactNode } from 'react';
import { Home } from './home/Home';
import { RoomPage } from './RoomPage';
import { rulePath, useLinkedPass, useRoomCode } from './route';
import { RulesPage } from './rules/Rules';
import { Arrival } from './seats/Arrival';
import { CrashGuard } from './ui/CrashGuard';

export function App(): ReactNode {
  const code = useRoomCode();
  const linked = useLinkedPass();
  if (code && linked) return <Arrival key={linked.pass} code={code} {...linked} />;
  if (location.pathname.startsWith(rulePath()))
    return (
      <CrashGuard>
        <RulesPage />
      </CrashGuard>
    );
  return <CrashGuard>{code ? <RoomPage key={code} code={code} /> : <Home />}</CrashGuard>;
}
