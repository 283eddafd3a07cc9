import type { FactionId, LeaderId } from '@sietch/contracts';
import { foilFaceDancer } from '../../factions/tleilaxu/unmasking';
import { choice, menu, offer, plainOffer, priced } from '../../kernel/forms';
import { behindShield, standing, type Game } from '../../kernel/game';
import { span } from '../../kernel/lists';
import { tell } from '../../kernel/log';
import { on, type Plugin } from '../../kernel/plugins';
import { freeSpice } from '../../kernel/reservations';
import { question, step, type Steps } from '../../kernel/steps';
import { declareRevival } from '../../phases/revival/declared-revival';
import { deadLeaders, leadersKnownTo } from '../../table/leaders';
import { hasAnythingToRevive, hasDeadLeader, revivableForces } from '../../table/revive';
import { countOf, forcesField, groupOf, merged, sizeOf } from '../../table/stacks';
import { returnTraitors } from '../../table/traitors';
import { inWords, leaderName, leaderOption, the, The } from '../../table/words';
import { confirming, nexusAction, nexusOffer, nexusWindow } from './moments';
import { nexusUse } from './use';

const card = 'tleilaxu';
const betrayal = nexusUse({ card, role: 'betrayal', rule: 'NXCARD-46' });
const cunning = nexusUse({ card, role: 'cunning', rule: 'NXCARD-47' });
const secretAlly = nexusUse({ card, role: 'secret-ally', rule: 'NXCARD-48' });

const unmasked = nexusWindow(betrayal, {
  id: 'nexus-card.tleilaxu.faceDancer',
  label: 'The Tleilaxu reveal a Face Dancer',
  purpose: 'leave the Face Dancer without effect',
  aimed: true,
  then: () => [foilFaceDancer()],
});

const renew = step('nexus-card.renewFaceDancers', (game) => {
  const { traitors } = behindShield(game, card);
  const { shownTraitors } = standing(game.public, card);
  const drawn = game.sealed.traitorDeck.splice(0, shownTraitors.length);
  const replaced = shownTraitors.slice(0, drawn.length);
  // Each new one takes an old one's place, by which a swap under way knows its card.
  const renewed = traitors.map((id) => drawn[replaced.indexOf(id)] ?? id);
  returnTraitors(game, card, replaced);
  behindShield(game, card).traitors = renewed;
  if (drawn.length === 0) return;
  const text = `You drew ${inWords(drawn.map(leaderName))} in place of the revealed.`;
  tell(game, [card], 'face-dancers.drawn', cunning.rule, text, { faction: card });
});

const MOST = 5;
const terms = { rule: secretAlly.rule, extra: true };

const deadOf = (game: Game, faction: FactionId): LeaderId[] =>
  deadLeaders(leadersKnownTo(game.public, behindShield(game, faction)), faction);

const reviveLeader = question<FactionId>('nexus-card.reviveLeader', {
  who: (table, faction) => (hasDeadLeader(table, faction) ? [faction] : []),
  ask: (game, faction) => {
    const dead = deadOf(game, faction);
    return menu('Your Nexus card revives one leader for free', [
      dead.length > 0 &&
        offer(
          { id: 'leader', label: 'Revive a leader' },
          [choice('leader', 'Leader', dead.map(leaderOption))],
          ({ leader }) => declareRevival(game, { ...terms, faction, leader, price: 0 }),
        ),
      plainOffer('skip', 'Revive none'),
    ]);
  },
});

const reviveForces = question<FactionId>('nexus-card.reviveForces', {
  who: (table, faction) => (countOf(revivableForces(table, faction)) > 0 ? [faction] : []),
  ask: (game, faction) => {
    const tanks = revivableForces(game.public, faction);
    const most = Math.min(MOST, countOf(tanks), freeSpice(behindShield(game, faction)));
    return menu(`Your Nexus card revives up to ${MOST} more forces, at 1 spice each`, [
      most > 0 &&
        offer(
          { id: 'forces', label: 'Revive forces' },
          [priced(forcesField(faction, tanks, 1, most), span(0, most))],
          (answer) => {
            const forces = merged(groupOf(answer.forces));
            return declareRevival(game, { ...terms, faction, forces, price: sizeOf(forces) });
          },
        ),
      plainOffer('skip', 'Revive none'),
    ]);
  },
});

const REVIVE = `revive a leader for free, and up to ${MOST} more forces at 1 spice each`;
const revive = (faction: FactionId): Steps => [reviveLeader(faction), reviveForces(faction)];

const gainsAnything = (game: Game, faction: FactionId): boolean =>
  deadOf(game, faction).length > 0 ||
  (countOf(revivableForces(game.public, faction)) > 0 && freeSpice(behindShield(game, faction)) > 0);

/** For a holder whose ordinary revival is over before it is asked anything. */
const afterRevival = nexusWindow(secretAlly, {
  id: 'nexus-card.tleilaxu.revival',
  label: 'Your ordinary revival is over, or you had none to make',
  purpose: REVIVE,
  stake: { label: 'of your forces in the tanks', of: (table, faction) => sizeOf(standing(table, faction).tanks) },
  able: gainsAnything,
  then: (_table, faction) => revive(faction),
});

export const tleilaxuCard: Plugin[] = [
  betrayal.plugin({
    ...unmasked.parts,
    triggers: [
      on('face-dancer.revealed', 'nexus-card.tleilaxu.faceDancer', (_game, { faction }) => [
        unmasked.open({ text: `A Face Dancer is about to act against ${the(faction)}.`, aimedAt: [faction] }),
      ]),
    ],
  }),
  cunning.plugin({
    actions: [
      nexusAction(cunning, {
        kind: 'nexus-card.tleilaxu.cunning',
        available: (game) => standing(game.public, card).shownTraitors.length > 0,
        ask: confirming(cunning, 'replace the revealed Face Dancers', () => [renew()]),
      }),
    ],
  }),
  secretAlly.plugin({
    ...afterRevival.parts,
    offers: {
      revival: (game, { faction }) => [
        gainsAnything(game, faction) && nexusOffer(secretAlly, game, faction, REVIVE, revive(faction)),
      ],
    },
    triggers: [
      on('revival.done', 'nexus-card.tleilaxu.revival', ({ public: table }, { faction }) => [
        hasAnythingToRevive(table, faction) &&
          afterRevival.open({ text: `${The(faction)} finished reviving.`, only: faction }),
      ]),
    ],
  }),
];
