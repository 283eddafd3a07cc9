import type { Room } from '@sietch/contracts';
import type { ReactNode } from 'react';
import { roomPath } from '../route';
import { Segmented } from '../ui/Segmented';
import { ShareLink } from '../ui/ShareLink';

interface Props {
  room: Room;
  host: boolean;
  onList: (listed: boolean) => void;
}

export function Invitation({ room: { code, listed }, host, onList }: Props): ReactNode {
  return (
    <section className="panel stack">
      <h2>Invite friends</h2>
      <ShareLink label="Invitation link" link={location.origin + roomPath(code)} />
      {host && (
        <Segmented<boolean>
          label="Who can find this table"
          options={[
            [false, 'Private'],
            [true, 'Public'],
          ]}
          value={listed ?? false}
          onChange={onList}
        />
      )}
      <small>
        {listed
          ? 'This table is on the home page, where anyone can find it and take a free seat.'
          : 'Only those who have the link or the code can find this table.'}
      </small>
    </section>
  );
}
