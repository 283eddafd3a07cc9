import { MODULES, whyNoEffect } from '@sietch/catalog';
import { type ModuleId, type Room } from '@sietch/contracts';
import type { ReactNode } from 'react';
import { Button } from '../ui/Button';

interface Props {
  room: Room;
  host: boolean;
  onChange: (modules: ModuleId[]) => void;
}

export function ModulePicker({ room: { rules, seats }, host, onChange }: Props): ReactNode {
  const shown = MODULES.filter(({ id }) => host || rules.modules.includes(id));
  return (
    <section className="panel stack">
      <h2>Modules {!host && <small>set by the host</small>}</h2>
      <fieldset className="module-picker">
        {shown.length === 0 && <p className="muted">None so far.</p>}
        {shown.map(({ id, name, text }) => {
          const chosen = rules.modules.includes(id);
          const obstacle = chosen && whyNoEffect(id, rules, seats.length);
          const toggled = chosen ? rules.modules.filter((other) => other !== id) : [...rules.modules, id];
          return (
            <Button
              key={id}
              whyNot={!host && 'Only the host chooses the modules.'}
              role="switch"
              aria-checked={chosen}
              onClick={() => onChange(toggled)}
            >
              <strong>{name}</strong>
              <small>{text}</small>
              {obstacle && <small className="no-effect">No effect at this table: {obstacle}.</small>}
            </Button>
          );
        })}
      </fieldset>
    </section>
  );
}
