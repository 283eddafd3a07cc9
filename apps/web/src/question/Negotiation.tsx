import { type Answer, type FactionId, findFrame, type View } from '@sietch/contracts';
import type { ReactNode } from 'react';
import { trails } from '../forms/refs';
import { sideOf } from '../table/reading';
import { Button } from '../ui/Button';
import { FactionName } from '../ui/Emblem';
import { plural, the } from '../ui/words';
import { AnyForm } from './AnyForm';
import type { Question } from './use-question';
import { useSettled } from './use-settled';

/** The lines of the form that the list of factions stands for. */
const LISTED = /^(offer$|accept:|refuse:)/;

/** Puts into words why a faction cannot be made an offer. The form alone decides that it cannot. */
function whyNoOffer({ public: table }: View, you: FactionId, other: FactionId): string {
  const { offers = [], tried = [] } = findFrame(table, 'nexus') ?? {};
  if (table.factions[you]?.ally) return 'Leave your own alliance first';
  if (table.factions[other]?.ally) return 'They have an ally already';
  if (offers.some(({ from }) => from === you)) return 'You have an offer open already';
  if (tried.some(({ from, to }) => from === you && to === other)) return 'You have asked them already';
  return 'The rules keep you from allying with them now';
}

/** Every other faction, with what you would hold together, and one tap to offer, accept or refuse. */
export function Negotiation({ game, ...question }: Question & { game: View }): ReactNode {
  const { prompt, form, shortcuts, locked, send } = question;
  const settled = useSettled();
  const { public: table, private: own } = game;
  if (!own) return null;
  const offered = trails(prompt.form).map(({ option }) => option.id);
  const ally = table.factions[own.faction]?.ally;
  const rest = form.flatMap((field) => {
    const options = field.type === 'choice' ? field.options.filter(({ id }) => !LISTED.test(id)) : [];
    return options.length > 0 ? [{ ...field, options, default: undefined }] : [];
  });
  const others = shortcuts.filter(({ option }) => !LISTED.test(option.id));
  const action = (text: string, label: string, answer: Answer, whyNot?: string | false): ReactNode => (
    <Button
      className={text === 'Refuse' ? undefined : 'bold'}
      aria-label={label}
      whyNot={locked ?? whyNot}
      onClick={() => send(answer)}
    >
      {text}
    </Button>
  );

  const row = (other: FactionId): ReactNode => {
    const together = new Set(
      [own.faction, other].flatMap((faction) => sideOf(game.race, faction)?.strongholds[faction] ?? []),
    ).size;
    const isSuitor = offered.includes(`accept:${other}`);
    const whyNot = !offered.includes(other) && whyNoOffer(game, own.faction, other);
    return (
      <li key={other} data-suitor={isSuitor}>
        <p>
          <FactionName faction={other} />
          <small>{`${plural(together, 'stronghold')} together`}</small>
        </p>
        {isSuitor && action('Refuse', `Refuse ${the(other)}`, { action: `refuse:${other}` })}
        {isSuitor && action('Accept', `Accept ${the(other)}`, { action: `accept:${other}` })}
        {other === ally && (
          <span className="tag" data-good>
            your ally
          </span>
        )}
        {!isSuitor &&
          other !== ally &&
          action('Offer', `Offer ${the(other)} an alliance`, { action: 'offer', to: other }, whyNot)}
      </li>
    );
  };

  return (
    <>
      <fieldset disabled={!settled}>
        <ul className="partners">{table.order.filter((other) => other !== own.faction).map(row)}</ul>
      </fieldset>
      {rest.length + others.length > 0 && <AnyForm {...question} form={rest} shortcuts={others} />}
    </>
  );
}
