import type { FactionId, Field, LocationId } from '@sietch/contracts';
import { stackAt } from '@sietch/rules';
import { draftOf, isFriend, type Mind } from '../mind';
import type { Chapter } from '../playbook';
import { fieldOf, highest, lineOf, optionsOf, type Form, type Wish } from '../wish';

/** Above 0 for a pile that an enemy would collect, and below for one of the bot's own side. */
function rivalry(mind: Mind, pile: LocationId): number {
  const gatherers: FactionId[] = mind.table.order.filter((faction) => stackAt(mind.table, faction, pile));
  return Number(gatherers.some((one) => !isFriend(mind, one))) - Number(gatherers.some((one) => isFriend(mind, one)));
}

/** SAND-5: any pile gives the same, so it takes from one that its side would not have had. `visited` it will collect. */
export function skim(mind: Mind, fields: readonly Field[], visited: readonly LocationId[]): Wish {
  const rank = (pile: string): number =>
    pile === 'none' ? -Infinity : rivalry(mind, pile) - 2 * Number(visited.includes(pile));
  return Object.fromEntries(fields.map(({ name }) => [name, highest(rank)]));
}

/** The first route passes the most piles. A ride or a relocation has none. */
function setOut(mind: Mind, form: Form): Wish {
  const fields = lineOf(form, 'go')?.fields;
  if (!fields) return { action: 'back' };
  const [route] = optionsOf(fieldOf(fields, 'route', 'choice'));
  const { to } = draftOf<{ journey: { to: LocationId } }>(mind, 'journey.details').journey;
  return { action: 'go', route: route?.id, ...skim(mind, route ? (route.fields ?? []) : fields, [to]) };
}

export const sandmaster: Chapter = {
  prompts: {
    'journey.details': setOut,
    'skill.sandmaster': (mind) => ({ pile: highest((id) => -rivalry(mind, id)) }),
  },
};
