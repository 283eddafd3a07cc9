import type { ReactNode } from 'react';
import { Home } from './home/Home';
import { RoomPage } from './RoomPage';
import { rulePath, useLinkedPass, useRoomCode } from './route';
import { RulesPage } from './rules/Rules';
import { Arrival } from './seats/Arrival';
import { CrashGuard } from './ui/CrashGuard';

function Screen(): ReactNode {
  const code = useRoomCode();
  const linked = useLinkedPass();
  if (code && linked) return <Arrival key={linked.pass} code={code} {...linked} />;
  if (location.pathname.startsWith(rulePath())) return <RulesPage />;
  return code ? <RoomPage key={code} code={code} /> : <Home />;
}

export function App(): ReactNode {
  return (
    <CrashGuard>
      <Screen />
    </CrashGuard>
  );
}
