import { blowOf, blowTerritory, CREATURES, isWorm, leader, SKILLS, territory } from '@sietch/catalog';
import type { FactionId, LeaderId, SkillId, SpiceCardId } from '@sietch/contracts';
import type { ReactNode } from 'react';
import type { Glyph } from '../ui/glyphs';
import { Icon, Mark } from '../ui/Icon';
import { LeaderDisc } from '../ui/LeaderDisc';
import { Portrait } from './Portrait';
import { Picture, Scene } from './Scene';
import { BLOW_ART, SANDTROUT_ART, WORM_ART } from './spice';

/** A name with such a word is set smaller, to stay on its card. */
const LONG_NAME = /\w{11}|.{19}/;

interface FaceProps {
  /** Gives the card its colour, unless a faction does. */
  suit: string;
  faction?: FactionId;
  name: string;
  kind?: ReactNode;
  /** The picture, and any mark in its corner. */
  children: ReactNode;
}

/** The frame that all cards share. It takes its parent's width. */
export function Face({ suit, faction, name, kind, children }: FaceProps): ReactNode {
  return (
    <span className="card-face" data-card={suit} data-faction={faction}>
      <span className="card-art">{children}</span>
      <strong data-long={LONG_NAME.test(name)}>{name}</strong>
      {kind && <small>{kind}</small>}
    </span>
  );
}

export function CardBack(): ReactNode {
  return (
    <span className="card-back" role="img" aria-label="A face-down card">
      <Icon name="sietch" />
    </span>
  );
}

export function LeaderFace({ id, traitor, note }: { id: LeaderId; traitor?: boolean; note?: string }): ReactNode {
  const { name, faction } = leader(id);
  return (
    <Face suit={traitor ? 'traitor' : 'portrait'} faction={faction} name={name} kind={note}>
      <Portrait id={id} />
      <LeaderDisc id={id} />
      {traitor && <Icon name="mask" />}
    </Face>
  );
}

export function SpiceCardFace({ card }: { card: SpiceCardId }): ReactNode {
  const creature = CREATURES[card];
  return creature ? (
    <Face suit="spice" name={creature.name}>
      <Picture of={isWorm(card) ? WORM_ART : SANDTROUT_ART} />
    </Face>
  ) : (
    <Face suit="spice" name={territory(blowTerritory(card)).name} kind={`${blowOf(card)?.amount} spice`}>
      <Picture of={BLOW_ART} />
    </Face>
  );
}

/** A glyph in a ring, for cards that stand for an idea. */
export function Seal({ glyph }: { glyph: Glyph }): ReactNode {
  return (
    <Scene>
      <circle className="seal" cx="30" cy="24" r="17" />
      <circle className="seal-rays" cx="30" cy="24" r="20.5" pathLength="48" />
      <Mark name={glyph} x={30} y={24} size={22} />
    </Scene>
  );
}

const SKILL_GLYPHS: Record<SkillId, Glyph> = {
  bureaucrat: 'notes',
  diplomat: 'orders',
  'killer-medic': 'snooper',
  'master-of-assassins': 'poison',
  mentat: 'eye',
  planetologist: 'map',
  'prana-bindu-adept': 'defense',
  'rihani-decipherer': 'mask',
  sandmaster: 'worm',
  smuggler: 'smuggler',
  'spice-banker': 'shrine',
  'suk-graduate': 'plus',
  'swordmaster-of-ginaz': 'projectile',
  warmaster: 'reserves',
};

export function SkillFace({ skill }: { skill: SkillId }): ReactNode {
  return (
    <Face suit="skill" name={SKILLS[skill].name} kind="skill">
      <Seal glyph={SKILL_GLYPHS[skill]} />
    </Face>
  );
}
