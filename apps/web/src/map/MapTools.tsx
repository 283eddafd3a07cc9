import type { ReactNode } from 'react';
import { Button } from '../ui/Button';
import { Icon } from '../ui/Icon';
import { MAX_ZOOM } from './use-viewport';

export const ZOOM_STEP = 1.7;

interface Props {
  zoom: number;
  zoomBy: (factor: number) => void;
  onList: () => void;
  onAgain: (() => void) | undefined;
}

/** The buttons in the map's corners. */
export function MapTools({ zoom, zoomBy, onList, onAgain }: Props): ReactNode {
  return (
    <>
      <div className="map-tools" data-corner="top">
        <button type="button" aria-label="The board as a list" title="The board as a list" onClick={onList}>
          <Icon name="list" />
        </button>
        {onAgain && (
          <button type="button" aria-label="Show the latest moves" title="Show the latest moves" onClick={onAgain}>
            <Icon name="again" />
          </button>
        )}
      </div>
      <div className="map-tools" data-corner="bottom">
        <Button
          aria-label="Zoom out"
          whyNot={zoom <= 1 && 'The whole board is in view'}
          onClick={() => zoomBy(1 / ZOOM_STEP)}
        >
          <Icon name="minus" />
        </Button>
        <Button
          aria-label="Zoom in"
          whyNot={zoom >= MAX_ZOOM && 'This is as close as it goes'}
          onClick={() => zoomBy(ZOOM_STEP)}
        >
          <Icon name="plus" />
        </Button>
      </div>
    </>
  );
}
