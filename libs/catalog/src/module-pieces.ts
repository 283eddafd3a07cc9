import type { TechTokenId, TerritoryId } from '@sietch/contracts';

/** A piece that lies face up for all to read. */
export interface OpenPiece {
  name: string;
  text: string;
  rule: string;
}

const token = (name: string, rule: string, when: string): OpenPiece => ({
  name,
  rule,
  text: `When ${when}, its holder ends that phase with 1 more spice for each Tech Token held. A battle's winner takes one token from the loser, and all three in one faction's hands count as a stronghold.`,
});

export const TECH_TOKENS: Record<TechTokenId, OpenPiece> = {
  'spice-production': token('Spice Production', 'TECH-4', 'anyone but the Bene Gesserit takes CHOAM Charity'),
  'axlotl-tanks': token('Axlotl Tanks', 'TECH-5', 'anyone but the Tleilaxu takes a free revival'),
  heighliners: token('Heighliners', 'TECH-6', 'anyone but the Guild ships from off-planet'),
};

const card = (name: string, rule: string, edge: string): OpenPiece => ({
  name,
  rule,
  text: `In its holder's battles there: ${edge}. As each turn ends, the card goes to whoever controls the stronghold.`,
});

export const STRONGHOLD_CARDS: Record<TerritoryId, OpenPiece> = {
  arrakeen: card('Arrakeen', 'HOLD-4', 'the Bank pays the first 2 spice of support'),
  carthag: card(
    'Carthag',
    'HOLD-5',
    'any defense also stops poison as a Snooper does, unless played with a poison weapon',
  ),
  'habbanya-sietch': card('Habbanya Sietch', 'HOLD-6', 'the holder wins ties'),
  'sietch-tabr': card('Sietch Tabr', 'HOLD-7', "a win earns the opponent's dial in spice, rounded down"),
  'tueks-sietch': card("Tuek's Sietch", 'HOLD-8', 'each worthless card played earns 2 spice, win or lose'),
  'hidden-mobile-stronghold': card(
    'Hidden Mobile Stronghold',
    'HOLD-9',
    'the holder may use another Stronghold Card that it holds',
  ),
};
