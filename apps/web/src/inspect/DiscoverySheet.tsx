import { DISCOVERIES, DISCOVERY_BACKS, location } from '@sietch/catalog';
import type { DiscoveryId, DiscoveryToken, View } from '@sietch/contracts';
import { type ReactNode, use } from 'react';
import { knownFace } from '../table/reading';
import { Emblem } from '../ui/Emblem';
import { Icon } from '../ui/Icon';
import { discoveryGlyph } from '../ui/piece-glyphs';
import { OpenPieceSheet } from './OpenPieces';
import { Inspect } from './subject';

/** One token as this viewer knows it. */
export function DiscoveryChip({ game, token }: { game: View; token: DiscoveryToken }): ReactNode {
  const inspect = use(Inspect);
  const face = knownFace(game, token);
  const lies = !token.face || DISCOVERIES[token.face].kind === 'location';
  const where = `${token.face ? 'in' : 'face down in'} ${location(token.at).territory.name}`;
  return (
    <button type="button" className="chip" onClick={() => inspect({ kind: 'discovery', id: token.id })}>
      <span className="open-piece" data-faction={token.holder}>
        <Icon name={face ? discoveryGlyph(face) : token.type} />
      </span>
      {(face ? DISCOVERIES[face] : DISCOVERY_BACKS[token.type]).name}
      {token.holder ? <Emblem faction={token.holder} /> : <small>{lies ? where : 'used'}</small>}
    </button>
  );
}

function Face({ face, at }: { face: DiscoveryId; at: string }): ReactNode {
  return (
    <>
      <OpenPieceSheet piece={DISCOVERIES[face]} glyph={discoveryGlyph(face)} />
      {DISCOVERIES[face].kind === 'location' && (
        <p>
          Once revealed, it is a territory of its own inside {location(at).territory.name}, one step from there. It is
          safe from storms and worms, holds two factions, and costs a stronghold's price to ship to. As the next turn
          begins, fighters in {location(at).territory.name} may move in for nothing.
        </p>
      )}
    </>
  );
}

export function discoveryPage(game: View, id: string): [title: ReactNode, body: ReactNode] {
  const token = game.public.discoveries?.find((placed) => placed.id === id);
  if (!token) return ['Discovery token', 'It is back in its supply.'];
  const back = DISCOVERY_BACKS[token.type];
  const face = knownFace(game, token);
  return [
    face ? DISCOVERIES[face].name : back.name,
    <div className="stack">
      {!token.face && (
        <p>
          It lies face down in {location(token.at).name}.
          {face && ' You have seen its face; it does nothing until it is revealed.'}
        </p>
      )}
      {face && <Face face={face} at={token.at} />}
      {!token.face && <OpenPieceSheet piece={back} glyph={token.type} />}
    </div>,
  ];
}
